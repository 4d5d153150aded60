//! Follows the linker's relocations, to find the function pointers that only the lab can come by.
//!
//! A relocation says that some bytes of a function or a constant are the address of another. That is
//! how a closure or a vtable is traced to the code that makes it.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use anyhow::{Result, ensure};
use wasmparser::{KnownCustom, Linking, Payload, RelocationEntry, RelocationType, SymbolInfo};

use super::{module::Module, reachable};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Item {
    Function(u32),
    /// A constant or a static, as the range of the file that holds it.
    Data {
        start: u64,
        end: u64,
    },
}

/// Returns the slots whose functions cannot be reached except through `entry_points`.
pub fn slots_behind(module: &Module, entry_points: &[u32]) -> Result<BTreeSet<u32>> {
    let addresses = addresses(module)?;
    ensure!(
        !addresses.is_empty(),
        "the wasm has no relocations: if RUSTFLAGS is set, add -Clink-arg=--emit-relocs to it"
    );
    let within = |range: Range<u64>| addresses.range(range).map(|(_, &item)| item);
    let reached = reachable(module.roots().map(Item::Function), |item| match item {
        Item::Data { start, end } => within(start..end).collect(),
        Item::Function(index) if entry_points.contains(&index) => Vec::new(),
        Item::Function(index) => {
            let function = &module.functions[index as usize];
            let named = function.body.iter().flat_map(|body| within(body.range()));
            named.chain(function.callees.iter().copied().map(Item::Function)).collect()
        }
    });
    let slots = module.slots.iter();
    let unreached = slots.filter(|&(_, &function)| !reached.contains(&Item::Function(function)));
    Ok(unreached.map(|(&slot, _)| slot).collect())
}

/// Returns each place in the file that holds an address, and what it is the address of.
fn addresses(module: &Module) -> Result<BTreeMap<u64, Item>> {
    let symbols = symbols(module)?;
    let ranges: Vec<_> = module.sections.iter().filter_map(Payload::as_section).collect();
    let mut addresses = BTreeMap::new();
    for section in &module.sections {
        let Payload::CustomSection(section) = section else { continue };
        let KnownCustom::Reloc(relocations) = section.as_known() else { continue };
        let (_, range) = &ranges[relocations.section_index() as usize];
        for relocation in relocations.entries() {
            let RelocationEntry { ty, offset, index, .. } = relocation?;
            // This kind alone has the index of a type, and not of a symbol.
            if ty != RelocationType::TypeIndexLeb
                && let Some(item) = symbols[index as usize]
            {
                addresses.insert(range.start + u64::from(offset), item);
            }
        }
    }
    Ok(addresses)
}

/// Returns the linker's symbols in order, with `None` for each that can lead to no function.
fn symbols(module: &Module) -> Result<Vec<Option<Item>>> {
    let segments = segment_starts(module)?;
    let item = |symbol| match symbol {
        SymbolInfo::Func { index, .. } => Some(Item::Function(index)),
        SymbolInfo::Data { symbol: Some(data), .. } => {
            // The segment that is all zeros is not in the file.
            let start = segments.get(data.index as usize)? + u64::from(data.offset);
            Some(Item::Data { start, end: start + u64::from(data.size) })
        }
        _ => None,
    };
    let mut symbols = Vec::new();
    for section in &module.sections {
        let Payload::CustomSection(section) = section else { continue };
        let KnownCustom::Linking(linking) = section.as_known() else { continue };
        for subsection in linking {
            let Linking::SymbolTable(table) = subsection? else { continue };
            for symbol in table {
                symbols.push(item(symbol?));
            }
        }
    }
    Ok(symbols)
}

/// Returns where in the file the bytes of each data segment begin.
fn segment_starts(module: &Module) -> Result<Vec<u64>> {
    let mut starts = Vec::new();
    for section in &module.sections {
        let Payload::DataSection(segments) = section else { continue };
        for segment in segments.clone() {
            let segment = segment?;
            starts.push(segment.range.end - segment.data.len() as u64);
        }
    }
    Ok(starts)
}
