//! Helpers that the unit tests share.

use crate::example::Example;
use crate::technique::Technique;

/// Compares `text` with `snapshots/<name>.snap`.
pub(crate) fn snapshot(name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, text);
    });
}

/// The bundled example of every technique, in teaching order.
pub(crate) fn examples() -> impl Iterator<Item = Example> {
    Technique::all().map(|technique| Example::of(technique).expect("every technique has a fixture"))
}
