//! Compiles the IR into the machine's bytecode.

mod constants;
mod control;
mod emitter;
mod expressions;
mod inline;
mod intrinsics;
mod patterns;
mod queries;
mod recursion;

use std::collections::{BTreeSet, HashMap, HashSet};

use la_arena::ArenaMap;

pub use self::intrinsics::Intrinsic;
use self::{constants::Constants, emitter::Emitter};
use crate::{
    ir::*,
    run::{Code, CompiledFunction, Instruction, NativeFormat, NativeFunction, Path, Step},
};

/// A `const`, whose function must be run to fill its slot of [`Code::constants`].
pub struct PendingConstant {
    pub function: FunctionId,
    pub slot: usize,
}

/// What compiled code needs of the library.
pub struct RuntimeLibrary {
    /// The functions, by [`NativeId`].
    pub natives: Vec<NativeFunction>,
    pub intrinsics: HashMap<NativeId, Intrinsic>,
    pub formats: HashMap<TypeKind, NativeFormat>,
}

/// Returns the code, and its `const`s in an order in which each needs only earlier ones.
pub fn compile(
    file: CheckedFile,
    library: &'static RuntimeLibrary,
) -> (Code, Vec<PendingConstant>) {
    let mut compiler = Compiler {
        file: &file,
        definitions: &file.definitions,
        inlinable: inline::find_inlinable(&file),
        library,
        functions: ArenaMap::default(),
        constants: Constants::default(),
        code: Emitter::default(),
    };
    for function in file.functions.values() {
        compiler.function(function, &[]);
    }
    let Compiler { mut functions, mut constants, .. } = compiler;
    for id in recursion::recursive_functions(&file) {
        functions[id].is_recursive = true;
    }
    let pending = constants.in_order_of_use(&file);
    let code = Code {
        definitions: file.definitions.into(),
        functions,
        labels: file.labels,
        constants: constants.values,
        witnesses: file.witnesses.into_iter().map(|(_, witness)| witness).collect(),
        natives: &library.natives,
        formats: &library.formats,
    };
    (code, pending)
}

struct Compiler<'a> {
    file: &'a CheckedFile,
    definitions: &'a Definitions,
    /// The functions whose calls are replaced by their bodies.
    inlinable: HashSet<FunctionId>,
    library: &'static RuntimeLibrary,
    functions: ArenaMap<FunctionId, CompiledFunction>,
    constants: Constants,
    /// The function that is being compiled.
    code: Emitter,
}

/// A variable of the function around a closure, which the closure uses.
struct Capture {
    local: LocalId,
    is_written: bool,
    /// A closure that writes a variable gets a pointer to it, unless it is a `move` closure. Any
    /// other gets the value, since nothing may change that while the closure is alive.
    is_pointer: bool,
}

impl Compiler<'_> {
    fn function(&mut self, function: &Function, captures: &[Capture]) {
        let outer = std::mem::take(&mut self.code);
        self.code.position = Some(function.body.position);
        let parameters: Vec<_> =
            function.parameters.iter().map(|_| self.code.new_register()).collect();
        for capture in captures {
            let path = Path::of(self.code.new_register());
            self.code.variables.insert(
                capture.local,
                if capture.is_pointer { path.then(Step::Deref) } else { path },
            );
        }
        for ((pattern, _), &register) in function.parameters.iter().zip(&parameters) {
            if let Some(local) = patterns::whole_binding(pattern) {
                self.code.variables.insert(local, Path::of(register));
            }
        }
        self.allocate_variables(function);
        for ((pattern, _), &register) in function.parameters.iter().zip(&parameters) {
            if patterns::whole_binding(pattern).is_none() {
                self.bind(pattern, &Path::of(register));
            }
        }
        let result = self.operand(&function.body);
        self.code.emit(Instruction::Return(result));

        let compiled = CompiledFunction {
            parameter_count: parameters.len(),
            changes_captures: captures
                .iter()
                .any(|capture| capture.is_written && !capture.is_pointer),
            ..std::mem::replace(&mut self.code, outer).finish()
        };
        self.functions.insert(function.id, compiled);
    }

    /// Gives a register to each of the function's own variables that has no place yet.
    fn allocate_variables(&mut self, function: &Function) {
        for local in own_variables(function) {
            if !self.code.variables.contains_key(&local) {
                let register = self.code.new_register();
                self.code.variables.insert(local, Path::of(register));
            }
        }
    }
}

/// Lists a function's variables, without those of the closures inside it.
fn own_variables(function: &Function) -> BTreeSet<LocalId> {
    let mut variables = BTreeSet::from_iter(function.variables());
    function.body.walk(&mut |expr| {
        if let ExprKind::Closure { function, .. } = &*expr.kind {
            for inner in function.variables() {
                variables.remove(&inner);
            }
        }
    });
    variables
}

fn captures_of(closure: &Function, is_move: bool) -> Vec<Capture> {
    let mut used = BTreeSet::new();
    let mut written = HashSet::new();
    closure.body.walk(&mut |expr| {
        if let ExprKind::Local(local) = *expr.kind {
            used.insert(local);
        }
        written.extend(expr.written_variable());
    });
    let declared = BTreeSet::from_iter(closure.variables());
    let capture = |&local| {
        let is_written = written.contains(&local);
        Capture { local, is_written, is_pointer: is_written && !is_move }
    };
    used.difference(&declared).map(capture).collect()
}
