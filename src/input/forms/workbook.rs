//! An xlsx workbook, whose sheets become lines of tab-separated cells. A line's number is its row's.
//!
//! `calamine` would add eight crates to the build, and cannot limit what it unpacks.

use std::collections::BTreeMap;
use std::io::Read;

use flate2::bufread::DeflateDecoder;
use itertools::Itertools;
use rawzip::{CompressionMethod, ZipArchive};
use roxmltree::{Document, Node};

use super::Piece;
use super::markup::check_size;
use crate::board::FEWEST_GIVENS;
use crate::input::fault::{Grammar, InputFault, InputLimit};
use crate::input::lines::SourceLine;

const BROKEN: InputFault = InputFault::Malformed(Grammar::Workbook);
const TOO_LARGE: InputFault = InputFault::Exceeds(InputLimit::WorkbookBytes);
const SHARED_STRINGS: &str = "xl/sharedStrings.xml";

/// What is written in each cell, by row and column from 1.
type Sheet = BTreeMap<(usize, usize), String>;

pub(in crate::input) fn read(bytes: &[u8]) -> Result<Vec<Piece>, InputFault> {
    let mut parts = unzip(bytes)?;
    let strings = match parts.iter().position(|(name, _)| name == SHARED_STRINGS) {
        Some(index) => {
            let xml = parts.remove(index).1;
            parse(&xml)?.root_element().children().filter(Node::is_element).map(string).collect()
        }
        None => Vec::new(),
    };
    if parts.is_empty() {
        return Err(InputFault::NotText);
    }
    parts.sort_by(|(one, _), (other, _)| (one.len(), one).cmp(&(other.len(), other)));
    // A shared string or a wide gap takes more room as text than it did in the file.
    let (mut pieces, mut room) = (Vec::new(), InputLimit::WorkbookBytes.most());
    for (_, xml) in parts {
        let sheet = sheet(&parse(&xml)?, &strings, &mut room)?;
        for line in lines(&sheet) {
            room = room.checked_sub(line.text.matches('\t').count()).ok_or(TOO_LARGE)?;
            pieces.push(Piece::Text(line));
            if pieces.len() > InputLimit::Parts.most() {
                return Err(InputFault::Exceeds(InputLimit::Parts));
            }
        }
        pieces.push(Piece::End);
    }
    Ok(pieces)
}

/// The sheets and the shared strings, after their names.
fn unzip(bytes: &[u8]) -> Result<Vec<(String, String)>, InputFault> {
    let is_workbook = || bytes.windows(3).any(|it| it == b"xl/");
    let archive = ZipArchive::from_slice(bytes)
        .map_err(|_| if is_workbook() { BROKEN } else { InputFault::NotText })?;
    let (mut entries, mut parts) = (archive.entries(), Vec::new());
    let mut room = InputLimit::WorkbookBytes.most();
    while let Some(header) = entries.next_entry().map_err(|_| BROKEN)? {
        let name = String::from_utf8_lossy(header.file_path().as_ref()).into_owned();
        if name != SHARED_STRINGS && !(name.starts_with("xl/worksheets/") && name.ends_with(".xml"))
        {
            continue;
        }
        let entry = archive.get_entry(header.wayfinder()).map_err(|_| BROKEN)?;
        let data: Box<dyn Read> = match header.compression_method() {
            CompressionMethod::STORE => Box::new(entry.data()),
            _ => Box::new(DeflateDecoder::new(entry.data())),
        };
        let mut xml = Vec::new();
        let mut limited = entry.verifying_reader(data).take(room as u64 + 1);
        limited.read_to_end(&mut xml).map_err(|_| BROKEN)?;
        // Entries may overlap, so the packed bytes count too.
        room = room.checked_sub(xml.len().max(entry.data().len())).ok_or(TOO_LARGE)?;
        parts.push((name, String::from_utf8(xml).map_err(|_| BROKEN)?));
    }
    Ok(parts)
}

fn parse(xml: &str) -> Result<Document<'_>, InputFault> {
    check_size(xml)?;
    Document::parse(xml).map_err(|_| BROKEN)
}

/// A string may be in several runs, and have its pronunciation beside it.
fn string(item: Node) -> String {
    let runs = item.children().filter(|node| node.has_tag_name("r")).chain([item]);
    let texts = runs.flat_map(|run| run.children()).filter(|node| node.has_tag_name("t"));
    texts.filter_map(|node| node.text()).collect()
}

fn sheet(tree: &Document, strings: &[String], room: &mut usize) -> Result<Sheet, InputFault> {
    let (mut sheet, mut row) = (Sheet::new(), 0);
    for row_node in tree.descendants().filter(|node| node.has_tag_name("row")) {
        let named =
            row_node.attribute("r").map(str::parse::<u32>).transpose().map_err(|_| BROKEN)?;
        row = named.map_or(row + 1, |number| number as usize);
        let mut column = 0;
        for cell in row_node.children().filter(|node| node.has_tag_name("c")) {
            column = cell.attribute("r").map_or(Some(column + 1), column_of).ok_or(BROKEN)?;
            let child = |name: &str| cell.children().find(|node| node.has_tag_name(name));
            let value = child("v").and_then(|node| node.text()).unwrap_or_default();
            let text = match cell.attribute("t") {
                Some("s") if !value.is_empty() => {
                    value.parse().ok().and_then(|at: usize| strings.get(at)).ok_or(BROKEN)?.clone()
                }
                Some("inlineStr") => child("is").map(string).unwrap_or_default(),
                Some("b") => (value == "1").to_string(),
                _ => value.to_owned(),
            };
            *room = room.checked_sub(text.len()).ok_or(TOO_LARGE)?;
            sheet.insert((row, column), text.split_whitespace().join(" "));
        }
    }
    Ok(sheet)
}

/// The column of a name such as `AB12`.
fn column_of(name: &str) -> Option<usize> {
    let letters = name.bytes().take_while(u8::is_ascii_uppercase);
    let is_column = (1..=3).contains(&letters.clone().count());
    is_column
        .then(|| letters.fold(0, |column, letter| 26 * column + usize::from(letter - b'A') + 1))
}

/// Empty cells are not stored, so a grid's empty rows and columns have to be put back.
fn lines(sheet: &Sheet) -> impl Iterator<Item = SourceLine> {
    let is_grid = sheet.values().filter(|text| text.len() == 1).count() >= FEWEST_GIVENS;
    let extent = |used: Vec<usize>| match used.into_iter().minmax().into_option() {
        Some((first, last)) if !is_grid || last - first >= 8 => (first, last),
        Some((_, last)) if last <= 9 => (1, 9),
        // The grid may lie to either side, and the reader will say so.
        Some((first, last)) => (last - 8, first + 8),
        None => (1, 0),
    };
    let (top, bottom) = extent(sheet.keys().map(|it| it.0).collect());
    let (left, right) = extent(sheet.keys().map(|it| it.1).collect());
    // More than a few empty rows in a run belong to no grid.
    let reach = if is_grid { 4 } else { 0 };
    let near = sheet.keys().map(|it| it.0).dedup();
    let near = near.flat_map(move |row| row.saturating_sub(reach)..=row + reach);
    near.filter(move |row| (top..=bottom).contains(row)).unique().map(move |number| {
        let cell = |column| sheet.get(&(number, column)).map_or("", String::as_str);
        SourceLine { number, text: (left..=right).map(cell).join("\t") }
    })
}
