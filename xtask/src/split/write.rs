//! Writes the game's module and the lab's, given which functions the game keeps.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use wasm_encoder::{
    CodeSection, ConstExpr, ElementSection, Elements, EntityType, ExportKind, ExportSection,
    Function, FunctionSection, ImportSection, RawSection, StartSection, TableSection, TableType,
    TypeSection,
    reencode::{Error, Reencode, RoundtripReencoder},
};
use wasmparser::Payload;

use super::{Halves, module::Module};

/// The name under which `web/start.js` gives the game's exports to the lab.
const GAME: &str = "game";

/// Functions are known throughout by their indices in the whole module.
struct Plan<'a> {
    module: &'a Module<'a>,
    kept: &'a BTreeSet<u32>,
    /// The lab's functions. An entry point is in both halves, since the game keeps a stub for it.
    moved: BTreeSet<u32>,
    /// The game's functions that the lab calls.
    shared: BTreeSet<u32>,
    /// For each entry point, the new slot through which its stub calls it.
    entry_slots: BTreeMap<u32, u32>,
}

pub fn halves(module: &Module, kept: &BTreeSet<u32>, entry_points: &[u32]) -> Result<Halves> {
    let all = 0..u32::try_from(module.functions.len())?;
    let moved: BTreeSet<_> =
        all.filter(|index| !kept.contains(index) || entry_points.contains(index)).collect();
    let callees = moved.iter().flat_map(|&index| &module.functions[index as usize].callees);
    let shared = callees.copied().filter(|callee| !moved.contains(callee)).collect();
    let new_slots = u32::try_from(module.tables[0].initial)?..;
    let entry_slots = entry_points.iter().copied().zip(new_slots).collect();
    let plan = Plan { module, kept, moved, shared, entry_slots };
    Ok(Halves { game: plan.game()?, lab: plan.lab()? })
}

impl Plan<'_> {
    fn game(&self) -> Result<Vec<u8>> {
        let mut indices = Indices(self.kept.iter().copied().zip(0..).collect());
        let mut game = wasm_encoder::Module::new();
        for section in &self.module.sections {
            match section {
                Payload::FunctionSection(_) => game.section(&self.signatures(self.kept)),
                Payload::TableSection(_) => {
                    let mut tables = TableSection::new();
                    for table in self.tables()? {
                        tables.table(table);
                    }
                    game.section(&tables)
                }
                Payload::ExportSection(_) => game.section(&self.exports(&mut indices)?),
                Payload::StartSection { func, .. } => {
                    game.section(&StartSection { function_index: indices.function_index(*func)? })
                }
                Payload::ElementSection(_) => {
                    game.section(&elements(self.slots(true), &mut indices)?)
                }
                Payload::CodeSectionStart { .. } => {
                    game.section(&self.code(self.kept, &self.entry_slots, &mut indices)?)
                }
                // These hold names and relocations, which a browser does not need.
                Payload::CustomSection(_) => continue,
                other => {
                    let Some((id, range)) = other.as_section() else { continue };
                    let data = &self.module.bytes[range.start as usize..range.end as usize];
                    game.section(&RawSection { id, data })
                }
            };
        }
        Ok(game.finish())
    }

    fn lab(&self) -> Result<Vec<u8>> {
        let order = self.shared.iter().chain(&self.moved);
        let mut indices = Indices(order.copied().zip(0..).collect());
        let mut types = TypeSection::new();
        for ty in &self.module.types {
            types.ty().func_type(&indices.func_type(ty.clone())?);
        }
        let mut imports = ImportSection::new();
        for (kind, index, ty) in self.imports()? {
            imports.import(GAME, &link_name(kind, index), ty);
        }
        let entry_slots = self.entry_slots.iter().map(|(&function, &slot)| (slot, function));

        let mut lab = wasm_encoder::Module::new();
        lab.section(&types).section(&imports).section(&self.signatures(&self.moved));
        lab.section(&elements(self.slots(false).chain(entry_slots), &mut indices)?);
        lab.section(&self.code(&self.moved, &BTreeMap::new(), &mut indices)?);
        Ok(lab.finish())
    }

    /// What the lab takes from the game, with each thing's index among those of its kind.
    fn imports(&self) -> Result<Vec<(ExportKind, u32, EntityType)>> {
        let mut imports = Vec::new();
        for &index in &self.shared {
            let ty = self.module.functions[index as usize].ty;
            imports.push((ExportKind::Func, index, EntityType::Function(ty)));
        }
        for (index, table) in (0..).zip(self.tables()?) {
            imports.push((ExportKind::Table, index, table.into()));
        }
        for (index, &memory) in (0..).zip(&self.module.memories) {
            let memory = RoundtripReencoder.memory_type(memory)?;
            imports.push((ExportKind::Memory, index, memory.into()));
        }
        for (index, &global) in (0..).zip(&self.module.globals) {
            let global = RoundtripReencoder.global_type(global)?;
            imports.push((ExportKind::Global, index, global.into()));
        }
        Ok(imports)
    }

    /// What the game exported before, and what the lab takes from it.
    fn exports(&self, indices: &mut Indices) -> Result<ExportSection> {
        let mut exports = ExportSection::new();
        for &export in &self.module.exports {
            indices.parse_export(&mut exports, export)?;
        }
        for (kind, index, _) in self.imports()? {
            let new = if kind == ExportKind::Func { indices.function_index(index)? } else { index };
            exports.export(&link_name(kind, index), kind, new);
        }
        Ok(exports)
    }

    /// The tables, with room in the first for the entry points.
    fn tables(&self) -> Result<Vec<TableType>> {
        let tables = self.module.tables.iter().map(|&table| RoundtripReencoder.table_type(table));
        let mut tables = tables.collect::<Result<Vec<_>, _>>()?;
        tables[0].minimum += self.entry_slots.len() as u64;
        tables[0].maximum = Some(tables[0].minimum);
        Ok(tables)
    }

    /// The slots that one half fills, each with its function.
    fn slots(&self, is_game: bool) -> impl Iterator<Item = (u32, u32)> {
        let slots = self.module.slots.iter().map(|(&slot, &function)| (slot, function));
        slots.filter(move |(_, function)| self.kept.contains(function) == is_game)
    }

    fn signatures(&self, functions: &BTreeSet<u32>) -> FunctionSection {
        let mut section = FunctionSection::new();
        let functions = functions.iter().map(|&index| &self.module.functions[index as usize]);
        for function in functions.filter(|function| function.body.is_some()) {
            section.function(function.ty);
        }
        section
    }

    /// The bodies of `functions`. Each that has a slot in `stubs` only calls whatever is in that slot.
    fn code(
        &self,
        functions: &BTreeSet<u32>,
        stubs: &BTreeMap<u32, u32>,
        indices: &mut Indices,
    ) -> Result<CodeSection> {
        let mut code = CodeSection::new();
        for index in functions {
            let function = &self.module.functions[*index as usize];
            if let Some(slot) = stubs.get(index) {
                let mut stub = Function::new([]);
                let mut instructions = stub.instructions();
                for (parameter, _) in (0..).zip(self.module.types[function.ty as usize].params()) {
                    instructions.local_get(parameter);
                }
                instructions.i32_const(slot.cast_signed()).call_indirect(0, function.ty).end();
                code.function(&stub);
            } else if let Some(body) = &function.body {
                indices.parse_function_body(&mut code, body.clone())?;
            }
        }
        Ok(code)
    }
}

/// The index that each function has in one half.
struct Indices(BTreeMap<u32, u32>);

impl Reencode for Indices {
    type Error = std::io::Error;

    fn function_index(&mut self, old: u32) -> Result<u32, Error<Self::Error>> {
        let missing = || std::io::Error::other(format!("function {old} is in the other half"));
        self.0.get(&old).copied().ok_or_else(|| Error::UserError(missing()))
    }
}

/// Fills these slots, with one segment for each run of neighbours.
fn elements(
    slots: impl Iterator<Item = (u32, u32)>,
    indices: &mut Indices,
) -> Result<ElementSection> {
    let mut section = ElementSection::new();
    for run in Vec::from_iter(slots).chunk_by(|(slot, _), (next, _)| slot + 1 == *next) {
        let functions = run.iter().map(|&(_, function)| indices.function_index(function));
        let functions = Elements::Functions(functions.collect::<Result<_, _>>()?);
        section.active(None, &ConstExpr::i32_const(run[0].0.cast_signed()), functions);
    }
    Ok(section)
}

fn link_name(kind: ExportKind, index: u32) -> String {
    format!("{kind:?}{index}")
}
