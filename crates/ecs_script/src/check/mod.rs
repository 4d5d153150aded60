//! Resolves a script's names, infers its types, and turns it into the IR.
//!
//! Every piece of syntax is either understood here or refused, so none is ever skipped in silence.
//! Each file adds the methods for one job to the [`Checker`].
//!
//! | Folder | Checks |
//! |---|---|
//! | `names` | modules, imports, and what a path stands for |
//! | `items` | structs, enums, `impl` blocks and the signatures of functions |
//! | `types` | written types, inference, traits and conversions |
//! | `body` | the expressions and patterns of a function |
//! | `ecs` | system parameters, bundles and plugins |
//! | `flow` | moves, borrows, and that a `match` has every case |

mod body;
mod ecs;
mod flow;
mod items;
mod names;
mod types;

use std::{
    collections::{HashMap, VecDeque},
    rc::Rc,
};

use la_arena::{Arena, ArenaMap};
use quote::ToTokens;

use self::{
    body::Body,
    flow::Lender,
    items::{Associated, AssociatedType, Instance, Template},
    names::{Member, Module, ModuleId, Scope},
};
pub use self::{
    ecs::check_query,
    items::{Declarations, Library, NativeDeclaration},
};
use crate::{
    diagnostics::{Diagnostic, ErrorKind, Position},
    ir::*,
};

/// What a file is for.
#[derive(Clone, PartialEq)]
pub enum FileKind {
    /// It has `fn plugin`, and adds systems to the host's schedules of these names.
    Plugin { schedules: Vec<String> },
    /// It has `pub fn plugin`, and is held to the rules for a module that is compiled with the host.
    /// It may add systems to the host's schedule of this name, and to Bevy's own.
    Module { schedule: String },
    /// It has `fn main`.
    Program,
}

impl FileKind {
    /// The names of the host's schedules that the file may add to.
    pub fn schedules(&self) -> &[String] {
        match self {
            Self::Plugin { schedules } => schedules,
            Self::Module { schedule } => std::slice::from_ref(schedule),
            Self::Program => &[],
        }
    }
}

/// A file that has both `plugin` and `main` is a program only if `main` makes an `App`.
pub fn is_program(file: &syn::File) -> bool {
    let function = |name| {
        file.items.iter().find_map(|item| match item {
            syn::Item::Fn(function) if function.sig.ident == name => Some(function),
            _ => None,
        })
    };
    function("main").is_some_and(|main| {
        function("plugin").is_none() || main.block.to_token_stream().to_string().contains("App")
    })
}

/// Checks a whole file. `definitions` are the library's, and then the host's.
pub fn check_file(
    file: &syn::File,
    library: &Library,
    definitions: Definitions,
    kind: FileKind,
) -> Result<CheckedFile, Diagnostic> {
    let mut checker = Checker::new(library, definitions, kind);
    let result = checker.file(file);
    checker.record_privacy();
    let Checker {
        definitions,
        functions,
        labels,
        constants,
        witnesses,
        inserted,
        mut lints,
        kind,
        ..
    } = checker;
    lints.sort_by_key(|lint| (lint.position.line, lint.position.column));
    // Only a plugin file runs in spite of a lint. One that comes earlier may be why the check has failed.
    if let Some(lint) = lints.first().filter(|_| !matches!(kind, FileKind::Plugin { .. }))
        && !result.as_ref().is_err_and(|error| error.line() <= lint.line())
    {
        return Err(lint.clone());
    }
    let entry = result?;
    Ok(CheckedFile { definitions, functions, labels, constants, witnesses, inserted, entry, lints })
}

type Checked<T = Expr> = Result<T, Diagnostic>;

struct Checker<'l> {
    library: &'l Library,
    kind: FileKind,
    definitions: Definitions,
    modules: Arena<Module>,
    /// Where the names are looked up.
    scope: Scope,
    templates: Arena<Template>,
    associated: Vec<Associated>,
    associated_types: Vec<AssociatedType>,
    /// Whatever has no `pub`, with the module outside which it cannot be named.
    private: HashMap<Member, ModuleId>,
    /// The functions whose bodies have yet to be checked.
    waiting: VecDeque<Instance>,
    /// The signatures of the library's functions that have been needed so far.
    signatures: HashMap<NativeId, Rc<syn::Signature>>,
    lenders: HashMap<Callee, Lender>,
    /// How many aliases, constants or functions are being looked into, one inside another.
    nesting: usize,
    body: Body,

    functions: ArenaMap<FunctionId, Function>,
    labels: Arena<FunctionLabel>,
    constants: Vec<FunctionId>,
    witnesses: Arena<Witness>,
    inserted: Vec<DataId>,
    lints: Vec<Diagnostic>,
}

impl<'l> Checker<'l> {
    fn new(library: &'l Library, definitions: Definitions, kind: FileKind) -> Self {
        let mut modules = Arena::new();
        let root = modules.alloc(Module::default());
        Self {
            library,
            kind,
            definitions,
            modules,
            scope: Scope::of_module(root),
            templates: Arena::new(),
            associated: Vec::new(),
            associated_types: Vec::new(),
            private: HashMap::new(),
            waiting: VecDeque::new(),
            signatures: HashMap::new(),
            lenders: HashMap::new(),
            nesting: 0,
            body: Body::default(),
            functions: ArenaMap::default(),
            labels: Arena::new(),
            constants: Vec::new(),
            witnesses: Arena::new(),
            inserted: Vec::new(),
            lints: Vec::new(),
        }
    }

    /// Notes something that rustc would refuse, but that does not keep the code from running here.
    fn lint(&mut self, lint: Diagnostic) {
        let is_import = matches!(*lint.kind, ErrorKind::MissingImport { .. });
        if !self
            .lints
            .iter()
            .any(|known| known.kind == lint.kind && (is_import || known.position == lint.position))
        {
            self.lints.push(lint);
        }
    }

    /// Looks into one item from within another, unless that has gone on too long.
    fn nested<T>(
        &mut self,
        position: Position,
        scope: Scope,
        work: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<T> {
        const MAX_NESTING: usize = 10;
        if self.nesting == MAX_NESTING {
            return Err(ErrorKind::TooComplex.at(position));
        }
        self.nesting += 1;
        let outer = std::mem::replace(&mut self.scope, scope);
        let result = work(self);
        self.scope = outer;
        self.nesting -= 1;
        result
    }
}
