//! Reads as much of a wasm module as splitting it needs.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use wasmparser::{
    Element, ElementItems, ElementKind, Export, ExternalKind, FuncType, FunctionBody, GlobalType,
    KnownCustom, MemoryType, Name, Operator, Parser, Payload, TableType, TypeRef,
};

#[derive(Default)]
pub struct Module<'a> {
    pub bytes: &'a [u8],
    pub sections: Vec<Payload<'a>>,
    pub types: Vec<FuncType>,
    pub functions: Vec<Function<'a>>,
    pub tables: Vec<TableType>,
    pub memories: Vec<MemoryType>,
    pub globals: Vec<GlobalType>,
    pub exports: Vec<Export<'a>>,
    /// The function in each slot of the first table.
    pub slots: BTreeMap<u32, u32>,
    start: Option<u32>,
}

#[derive(Default)]
pub struct Function<'a> {
    pub ty: u32,
    /// An imported function has none.
    pub body: Option<FunctionBody<'a>>,
    /// The functions that it calls directly, and not through a pointer.
    pub callees: Vec<u32>,
    name: &'a str,
}

impl<'a> Module<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut module = Self { bytes, ..Self::default() };
        let mut next_body = 0;
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::CodeSectionEntry(body) => {
                    module.functions[next_body].callees = callees(&body)?;
                    module.functions[next_body].body = Some(body);
                    next_body += 1;
                }
                section => {
                    module.read_section(&section)?;
                    // Imported functions take the first indices.
                    if let Payload::ImportSection(_) = section {
                        next_body = module.functions.len();
                    }
                    module.sections.push(section);
                }
            }
        }
        Ok(module)
    }

    /// The functions that the page calls or provides.
    pub fn roots(&self) -> impl Iterator<Item = u32> {
        let imported = (0..).zip(&self.functions).filter(|(_, function)| function.body.is_none());
        let exported = self.exports.iter().filter(|export| export.kind == ExternalKind::Func);
        let imported = imported.map(|(index, _)| index);
        imported.chain(exported.map(|export| export.index)).chain(self.start)
    }

    /// Returns the index of the function at each of these Rust paths.
    pub fn find(&self, paths: &[&str]) -> Result<Vec<u32>> {
        let find = |path: &&str| {
            let is_it = |(_, function): &(u32, &Function)| function.has_path(path);
            let found = (0..).zip(&self.functions).find(is_it).map(|(index, _)| index);
            found.with_context(|| format!("the wasm has no {path}: was it renamed, or inlined?"))
        };
        paths.iter().map(find).collect()
    }

    fn read_section(&mut self, section: &Payload<'a>) -> Result<()> {
        match section {
            Payload::TypeSection(types) => {
                self.types = types.clone().into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
            }
            Payload::ImportSection(imports) => {
                for import in imports.clone().into_imports() {
                    let TypeRef::Func(ty) = import?.ty else { bail!("an import is no function") };
                    self.functions.push(Function { ty, ..Function::default() });
                }
            }
            Payload::FunctionSection(types) => {
                for ty in types.clone() {
                    self.functions.push(Function { ty: ty?, ..Function::default() });
                }
            }
            Payload::TableSection(tables) => {
                for table in tables.clone() {
                    self.tables.push(table?.ty);
                }
            }
            Payload::MemorySection(memories) => {
                self.memories = memories.clone().into_iter().collect::<Result<_, _>>()?;
            }
            Payload::GlobalSection(globals) => {
                for global in globals.clone() {
                    self.globals.push(global?.ty);
                }
            }
            Payload::ExportSection(exports) => {
                self.exports = exports.clone().into_iter().collect::<Result<_, _>>()?;
            }
            Payload::StartSection { func, .. } => self.start = Some(*func),
            Payload::ElementSection(elements) => {
                for element in elements.clone() {
                    self.read_slots(element?)?;
                }
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(names) = section.as_known() else { return Ok(()) };
                for names in names {
                    let Name::Function(names) = names? else { continue };
                    for naming in names {
                        let naming = naming?;
                        self.functions[naming.index as usize].name = naming.name;
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn read_slots(&mut self, element: Element) -> Result<()> {
        if let ElementKind::Active { table_index: None | Some(0), offset_expr } = element.kind
            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
            && let ElementItems::Functions(functions) = element.items
        {
            for (slot, function) in (value.cast_unsigned()..).zip(functions) {
                self.slots.insert(slot, function?);
            }
            return Ok(());
        }
        bail!("an element segment is not a list of functions for the first table")
    }
}

impl Function<'_> {
    /// The linker's names are mangled. wasm-bindgen demangles them, but leaves a hash at the end.
    fn has_path(&self, path: &str) -> bool {
        let name = format!("{:#}", rustc_demangle::demangle(self.name));
        name == path || name.rsplit_once("::h").is_some_and(|(name, _hash)| name == path)
    }
}

fn callees(body: &FunctionBody) -> Result<Vec<u32>> {
    let mut callees = Vec::new();
    for operator in body.get_operators_reader()? {
        if let Operator::Call { function_index } | Operator::ReturnCall { function_index } =
            operator?
        {
            callees.push(function_index);
        }
    }
    Ok(callees)
}
