//! The catalogue: each technique's id, names and level, in teaching order.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::spelling::{UnknownName, look_up};

/// How hard a technique, or a puzzle, is for a person.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Singles.
    Easy,
    /// Locked candidates and subsets.
    Medium,
    /// Fish, wings, short single-digit patterns, coloring and uniqueness.
    Hard,
    /// Chains and almost locked sets.
    Expert,
    /// Forcing chains and nets.
    Master,
    /// Nested forcing nets.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme]
            .into_iter()
    }

    /// The name in JSON and on the command line.
    pub fn id(self) -> &'static str {
        self.names()[0]
    }

    /// The name in prose.
    pub fn name(self, language: Language) -> &'static str {
        match language {
            Language::English => self.names()[1],
            Language::Chinese => self.names()[2],
        }
    }

    fn names(self) -> [&'static str; 3] {
        match self {
            Self::Easy => ["easy", "Easy", "简单"],
            Self::Medium => ["medium", "Medium", "中等"],
            Self::Hard => ["hard", "Hard", "困难"],
            Self::Expert => ["expert", "Expert", "专家"],
            Self::Master => ["master", "Master", "大师"],
            Self::Extreme => ["extreme", "Extreme", "极难"],
        }
    }
}

struct Row {
    technique: Technique,
    id: &'static str,
    level: Level,
    /// What its simplest form costs a reader, on a scale where a hidden single is 2.
    cost: usize,
    english: &'static str,
    chinese: &'static str,
    other_names: &'static [&'static str],
}

macro_rules! catalogue {
    ($($name:ident $id:literal $level:ident $cost:literal $english:literal $chinese:literal $others:tt)*) => {
        /// A named way to make progress. Techniques are ordered as they are taught.
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
            JsonSchema,
        )]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $english] #[serde(rename = $id)] $name,)*
        }

        const CATALOGUE: &[Row] = &[$(Row {
            technique: Technique::$name,
            id: $id,
            level: Level::$level,
            cost: $cost,
            english: $english,
            chinese: $chinese,
            other_names: &$others,
        },)*];
    };
}

catalogue! {
    FullHouse "full-house" Easy 1 "Full house" "九缺一" ["Last Value", "Last Digit", "同区九缺一", "唯一空格"]
    HiddenSingle "hidden-single" Easy 2 "Hidden single" "摒除法" ["Cross-Hatching", "排除", "隐性唯一"]
    NakedSingle "naked-single" Easy 3 "Naked single" "余数法" ["Sole Candidate", "唯一余数", "唯余"]

    Pointing "pointing" Medium 22 "Pointing" "宫区块摒除法" ["Pointing Pair", "Pointing Triple", "Locked Candidates 1", "宫区块", "区块摒除法"]
    Claiming "claiming" Medium 23 "Claiming" "行列区块摒除法" ["Box/Line Reduction", "Locked Candidates 2", "行列区块"]
    NakedPair "naked-pair" Medium 24 "Naked pair" "显性数对" ["Locked Pair", "数对法"]
    HiddenPair "hidden-pair" Medium 26 "Hidden pair" "隐性数对" ["隐含数对法", "数对占位"]
    NakedTriple "naked-triple" Medium 28 "Naked triple" "显性三数组" ["Naked Triplet", "Locked Triple", "三链数法"]
    HiddenTriple "hidden-triple" Medium 32 "Hidden triple" "隐性三数组" ["Hidden Triplet", "隐含三链数法"]
    NakedQuad "naked-quad" Medium 35 "Naked quad" "显性四数组" ["Naked Quadruple", "四链数法"]
    HiddenQuad "hidden-quad" Medium 40 "Hidden quad" "隐性四数组" ["Hidden Quadruple", "隐含四链数法"]

    XWing "x-wing" Hard 32 "X-Wing" "X-Wing" ["二阶鱼", "X翼", "四角对角线"]
    Skyscraper "skyscraper" Hard 33 "Skyscraper" "摩天楼" []
    TwoStringKite "two-string-kite" Hard 34 "2-String Kite" "双线风筝" ["Kite"]
    TurbotFish "turbot-fish" Hard 35 "Turbot Fish" "多宝鱼" ["Turbot", "Crane", "涡轮鱼"]
    XyWing "xy-wing" Hard 34 "XY-Wing" "XY-Wing" ["Y-Wing", "XY翼"]
    UniqueRectangle "unique-rectangle" Hard 33 "Unique Rectangle" "唯一矩形" ["UR"]
    Bug "bug" Hard 34 "BUG" "全双值坟墓" ["Bivalue Universal Grave", "BUG+1", "全双值格致死解法"]
    XyzWing "xyz-wing" Hard 36 "XYZ-Wing" "XYZ-Wing" ["XYZ翼"]
    WWing "w-wing" Hard 37 "W-Wing" "W-Wing" ["W翼"]
    Swordfish "swordfish" Hard 39 "Swordfish" "剑鱼" ["三阶鱼", "三链列", "三链行"]
    EmptyRectangle "empty-rectangle" Hard 38 "Empty Rectangle" "空矩形" ["ER"]
    RemotePair "remote-pair" Hard 35 "Remote Pair" "远程数对" []
    FinnedXWing "finned-x-wing" Hard 39 "Finned X-Wing" "带鳍 X-Wing" ["Sashimi X-Wing", "鳍二阶鱼", "退化二阶鱼"]
    HiddenRectangle "hidden-rectangle" Hard 40 "Hidden Rectangle" "隐性唯一矩形" ["Hidden Unique Rectangle", "隐性矩形"]
    AvoidableRectangle "avoidable-rectangle" Hard 42 "Avoidable Rectangle" "可规避矩形" ["可避免矩形"]
    UniqueLoop "unique-loop" Hard 43 "Unique Loop" "唯一环" []
    SimpleColoring "simple-coloring" Hard 41 "Simple Coloring" "染色法" ["Simple Colouring", "Singles Chain", "简单着色"]
    Jellyfish "jellyfish" Hard 48 "Jellyfish" "水母" ["四阶鱼"]
    FinnedSwordfish "finned-swordfish" Hard 48 "Finned Swordfish" "带鳍剑鱼" ["Sashimi Swordfish", "鳍三阶鱼"]
    WxyzWing "wxyz-wing" Hard 46 "WXYZ-Wing" "WXYZ-Wing" ["Bent Quad"]
    MultiColoring "multi-coloring" Hard 48 "Multi-Coloring" "多重染色" ["Multi-Colouring", "Color Wing"]
    FinnedJellyfish "finned-jellyfish" Hard 58 "Finned Jellyfish" "带鳍水母" ["Sashimi Jellyfish", "鳍四阶鱼"]

    XChain "x-chain" Expert 42 "X-Chain" "单数链" ["X-Cycle", "同数链", "鱼环"]
    XyChain "xy-chain" Expert 40 "XY-Chain" "双值格链" ["Y-Cycle", "XY-Cycle", "双数链", "XY链"]
    Aic "aic" Expert 44 "AIC" "交替推理链" ["Alternating Inference Chain", "Nice Loop", "连续环", "不连续环"]
    SueDeCoq "sue-de-coq" Expert 54 "Sue de Coq" "融合待定数组" ["Two-Sector Disjoint Subsets", "SDC"]
    AlsXz "als-xz" Expert 46 "ALS-XZ" "ALS-XZ" ["待定数组双强链"]
    GroupedAic "grouped-aic" Expert 46 "Grouped AIC" "区块交替推理链" ["Grouped Nice Loop", "区块链"]
    Medusa "medusa" Expert 50 "3D Medusa" "三维美杜莎" ["Advanced Coloring"]
    AlsXyWing "als-xy-wing" Expert 48 "ALS-XY-Wing" "ALS-XY-Wing" ["待定数组XY-Wing"]
    AlsAic "als-aic" Expert 50 "AIC with ALS" "含待定数组的交替推理链" []
    AlsChain "als-chain" Expert 50 "ALS Chain" "待定数组链" ["ALS-XY-Chain"]
    DeathBlossom "death-blossom" Expert 62 "Death Blossom" "死亡绽放" []
    AlignedExclusion "aligned-exclusion" Expert 64 "Aligned Exclusion" "均衡数组" ["Aligned Pair Exclusion", "Aligned Triple Exclusion", "APE", "均衡数对", "均衡三数组"]
    FrankenFish "franken-fish" Expert 64 "Franken Fish" "宫内鱼" ["Franken Swordfish", "宫内三阶鱼"]
    MutantFish "mutant-fish" Expert 72 "Mutant Fish" "交叉鱼" ["Mutant Swordfish", "交叉三阶鱼"]

    Nishio "nishio" Master 62 "Nishio" "西尾强制链" ["Nishio Forcing Chain", "西尾彻也强制链"]
    CellForcingChain "cell-forcing-chain" Master 62 "Cell Forcing Chain" "单元格强制链" ["Kraken Cell"]
    RegionForcingChain "region-forcing-chain" Master 63 "Region Forcing Chain" "区域强制链" ["Unit Forcing Chain", "Kraken House"]
    ForcingNet "forcing-net" Master 72 "Forcing Net" "强制网" ["Dynamic Forcing Chain", "动态强制链"]

    NestedForcingNet "nested-forcing-net" Extreme 98 "Nested Forcing Net" "嵌套强制网" ["Nested Forcing Chain", "嵌套强制链"]

    Guess "guess" Extreme 208 "Guess" "试数" []
}

impl Technique {
    /// Every technique that is logic, in teaching order. A guess is none.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        CATALOGUE.iter().map(|row| row.technique).filter(|&technique| technique != Self::Guess)
    }

    /// The name in JSON and on the command line, such as `xy-wing`.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// The lowest level of puzzle that may use it.
    pub fn level(self) -> Level {
        self.row().level
    }

    /// The name in prose.
    pub fn name(self, language: Language) -> &'static str {
        match language {
            Language::English => self.row().english,
            Language::Chinese => self.row().chinese,
        }
    }

    /// What else players call it in `language`.
    pub(crate) fn other_names(self, language: Language) -> impl Iterator<Item = &'static str> {
        let names = self.row().other_names.iter().copied();
        names.filter(move |name| name.is_ascii() == (language == Language::English))
    }

    pub(crate) fn least_cost(self) -> usize {
        self.row().cost
    }

    pub(crate) fn is_single(self) -> bool {
        self.level() == Level::Easy
    }

    /// Whether it holds only for a puzzle with one solution.
    pub(crate) fn assumes_uniqueness(self) -> bool {
        use Technique::{AvoidableRectangle, Bug, HiddenRectangle, UniqueLoop, UniqueRectangle};
        matches!(self, UniqueRectangle | HiddenRectangle | AvoidableRectangle | UniqueLoop | Bug)
    }

    fn row(self) -> &'static Row {
        &CATALOGUE[self as usize]
    }

    fn spellings(self) -> impl Iterator<Item = &'static str> {
        let row = self.row();
        [row.id, row.english, row.chinese].into_iter().chain(row.other_names.iter().copied())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// Reads an id, a name in either language, or one of the usual other names, such as `Y-Wing`.
impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let all = CATALOGUE.iter().map(|row| row.technique);
        look_up(text, all.flat_map(|t| t.spellings().map(move |name| (t, name))), Self::id)
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        look_up(text, Self::all().flat_map(|level| level.names().map(|n| (level, n))), Self::id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_names_its_own_technique() {
        for technique in Technique::all() {
            technique.spellings().for_each(|name| assert_eq!(name.parse(), Ok(technique)));
        }
        assert_eq!(Technique::Guess.id().parse(), Ok(Technique::Guess));
        assert_eq!("y wing".parse(), Ok(Technique::XyWing));
    }

    #[test]
    fn the_teaching_order_never_goes_down_a_level() {
        assert!(Technique::all().map(Technique::level).is_sorted());
    }

    #[test]
    fn a_mistyped_name_gets_a_suggestion() {
        assert!("sordfish".parse::<Technique>().unwrap_err().to_string().contains("swordfish?"));
        assert!("expret".parse::<Level>().unwrap_err().to_string().contains("expert?"));
        let nearest = |text: &str| text.parse::<Technique>().unwrap_err().nearest;
        assert_eq!(
            ["singles", "区块", "AIC loop", "Unique Rectangle type 1", "exocet"].map(nearest),
            [Some("hidden-single"), Some("pointing"), Some("aic"), Some("unique-rectangle"), None]
        );
    }
}
