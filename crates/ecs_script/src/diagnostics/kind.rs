//! Every kind of error, with the id of its message in `en.ftl`.

use super::Message;

/// Declares the enum, and turns each variant's fields into the placeholders of its message.
macro_rules! error_kinds {
    ($($variant:ident $({ $($field:ident: $ty:ty),* })? = $id:literal,)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum ErrorKind {
            $($variant $({ $($field: $ty),* })?,)*
        }

        impl ErrorKind {
            pub fn message(&self) -> Message {
                match self {
                    $(Self::$variant $({ $($field),* })? => Message {
                        id: $id,
                        arguments: vec![$($((stringify!($field), $field.to_string())),*)?],
                    },)*
                }
            }

            #[cfg(test)]
            pub fn one_of_each() -> Vec<Self> {
                vec![$(Self::$variant $({ $($field: Default::default()),* })?),*]
            }
        }
    };
}

error_kinds! {
    // Syntax
    SourceTooLong = "script-too-long",
    TooComplex = "script-too-deep",
    Unbalanced = "script-unbalanced",
    MissingSemicolon = "script-missing-semicolon",
    SingleQuotes = "script-single-quotes",
    GlobalVariable = "script-global-variable",
    MissingComma = "script-missing-comma",
    MissingOk = "script-missing-ok",
    StraySemicolon = "script-stray-semicolon",
    CurlyQuote { found: char, plain: char } = "script-curly-quote",
    NoBreakSpace = "script-no-break-space",
    InvisibleCharacter { code: String } = "script-invisible",
    LookAlike { code: String, plain: char } = "script-look-alike",
    LeftOut { name: String } = "script-left-out",
    ProgramOnly { name: String } = "script-program-only",
    Syntax { cause: String } = "script-syntax",
    CSharp { word: &'static str, rust: &'static str } = "script-csharp",
    CSharpDot { path: String } = "script-csharp-dot",
    Unsupported { what: String } = "script-unsupported",

    // Names
    Unknown { name: String } = "script-unknown",
    Misspelt { name: String, similar: String } = "script-misspelt",
    MissingImport { name: String, path: String } = "script-missing-import",
    Renamed { old: String, new: &'static str } = "script-renamed",
    NoCrate { name: String } = "script-no-crate",
    IncompleteImpl { name: &'static str } = "script-incomplete-impl",
    NoSelf = "script-no-self",
    NoMember { owner: String, name: String } = "script-no-member",
    NotAValue { name: String } = "script-not-a-value",
Private { name: String } = "script-private",
    Duplicate { name: String } = "script-twice",
    PreludeResult { path: String } = "script-preludes-result",
    NoField { owner: String, name: String } = "script-no-field",
    NoMethod { owner: String, name: String } = "script-no-method",
    NotCalled { name: String } = "script-not-called",
    TooManyDefinitions { count: usize } = "script-too-many-definitions",

    // Types
    Mismatch { expected: String, found: String } = "script-mismatch",
    NeedsDereference { expected: String, found: String } = "script-needs-star",
    NeedsCast { expected: String, found: String } = "script-needs-cast",
    NeedsBorrow { expected: String, found: String, borrow: &'static str } = "script-needs-borrow",
    NeedsString { found: String } = "script-needs-string",
    NeedsCollection = "script-needs-collection",
    PatternLacksField { name: String } = "script-pattern-lacks-field",
    NamedFields { name: String } = "script-named-fields",
    IndexesText = "script-indexes-text",
    MatchesString = "script-matches-string",
    FloatOrder { name: String } = "script-float-order",
    ConstantAllocates = "script-constant-allocates",
    VariableLength = "script-variable-length",
    AmbiguousNumber { name: String } = "script-ambiguous-number",
    MissingLifetime = "script-missing-lifetime",
    AssignsInCondition = "script-assigns-in-condition",
    UnwantedValue { found: String } = "script-unwanted-value",
    MissingValue { expected: String } = "script-missing-value",
    CollectsReferences { expected: String } = "script-collects-references",
    NeedsOwned { expected: String } = "script-needs-owned",
    NeedsWrapping { expected: String, variant: &'static str } = "script-needs-wrapping",
    NeedsUnwrap { found: String } = "script-needs-unwrap",
    NeedsFloat { expected: String } = "script-needs-float",
    NoConversion { expected: String, found: String } = "script-no-conversion",
    AssignsToPointer { found: String } = "script-assigns-to-pointer",
    NotAPlace = "script-not-a-place",
    MissingDerive { name: String, what: String } = "script-missing-derive",
    NoDefaultVariant { name: String } = "script-no-default-variant",
    PrintsPointer { name: String } = "script-prints-pointer",
    Placeholder { text: String } = "script-placeholder",
    QuestionMark { expected: &'static str } = "script-question-mark",
    OutsideLoop = "script-outside-loop",
    InvalidCast { expected: String, found: String } = "script-cannot-cast",
    MissingTrait { name: String, what: String } = "script-lacks",
    NoDefault { name: String } = "script-no-default",
    NoDisplay { name: String } = "script-no-display",
    NeedsAnnotation = "script-annotate",
    NeedsTypeArgument { name: String } = "script-type-arguments",
    RecursiveType { name: String } = "script-recursive-type",
    CircularConstant { name: String } = "script-circular-constant",
    MissingField { name: String } = "script-missing-field",
    NotAPointer { name: String } = "script-not-a-pointer",
    ArgumentCount { expected: usize, found: usize } = "script-argument-count",
    PatternLength { count: usize, found: String } = "script-pattern-parts",
    InconsistentBindings = "script-alternatives",
    ElseMustDiverge = "script-else-must-leave",
    FormatString = "script-format-string",

    // Mutability
    NotMutable { name: String } = "script-not-mut",
    BehindSharedReference { name: String } = "script-through-ref",
    BehindRes { name: String } = "script-through-res",
    ChangesConstant = "script-changes-constant",
    BehindBorrow { name: String } = "script-through-borrow",
    BehindSharedSelf = "script-through-self",
    ReadOnly { name: String } = "script-read-only",

    // Moves, borrows and missing cases
    UseAfterMove { name: String, line: u32 } = "script-use-after-move",
    MoveInLoop { name: String } = "script-move-in-loop",
    MoveOutOfBorrow { name: String } = "script-move-out-of-borrow",
    Uninitialised { name: String } = "script-uninitialised",
    BorrowConflict { name: String, line: u32 } = "script-borrow-conflict",
    MutableBorrowConflict { name: String, line: u32 } = "script-mutable-borrow-conflict",
    BorrowConflictThroughPointer { name: String, line: u32 } = "script-borrow-conflict-pointer",
    ReturnsBorrow { name: String } = "script-returns-borrow",
    OutlivesStatement = "script-outlives-statement",
    OutlivesBlock { name: String } = "script-outlives-block",
    MissingCase { pattern: String } = "script-missing-case",
    RefutablePattern { pattern: String } = "script-refutable-pattern",

    // Queries and other system parameters
    NotAQuery = "query-is-no-query",
    NotAParameter { name: String, parameter: String } = "script-not-a-parameter",
    MissingParameter { name: String, parameter: String } = "script-never-asked",
    MissingAmpersand { name: String } = "script-no-ampersand",
    NeedlessAmpersand { name: String } = "script-needless-ampersand",
    MissingTuple = "script-no-tuple",
    FilterAsData { name: String } = "script-filter-as-data",
    NotAFilter { name: String } = "script-not-a-filter",
    DuplicateInQuery { name: String } = "script-twice-in-query",
    QueryConflict { name: String } = "script-conflict",
    ResourceConflict { name: String } = "script-resource-twice",
    IsAResource { name: String } = "script-is-a-resource",
    IsAComponent { name: String } = "script-is-a-component",
    NotAComponent { name: String } = "script-not-a-component",
    NotAResource { name: String } = "script-not-a-resource",
    NeedsDerive { name: String, what: String } = "script-needs-derive",

    // The plugin
    NoPlugin = "script-no-plugin",
    NoMain = "script-no-main",
    NotASystem { name: String } = "script-not-a-system",
    NotAPlugin { name: String } = "script-not-a-plugin",
    NothingAdded { schedule: String, name: String } = "script-nothing-added",
    WrongSchedule { schedule: String } = "script-wrong-schedule",
    SystemsNotInTuple { schedule: String } = "script-systems-tuple",
    SystemReturnsValue { name: String } = "script-system-returns",
    InvalidObserver { name: String } = "script-observer",
    InvalidCondition = "script-condition",
    UnknownSet { name: String, sets: String } = "script-no-such-set",
    Cycle { name: String } = "script-cycle",
    MissingResource { name: String } = "script-no-resource",
    NotAdded { name: String, what: &'static str } = "script-not-added",
    TooManyTypes { count: usize, name: String } = "script-too-many-types",
    OnlyInProgram { what: String } = "script-only-in-program",
    TooManySystems { count: usize } = "script-too-many-systems",
    AmbiguousOrder { name: String } = "script-ambiguous-order",
    MessageConflict { name: String } = "script-message-conflict",
    NeverAdded { name: String } = "script-never-added",
    NoCamera = "script-no-camera",
    NoEguiPlugin = "script-no-egui-plugin",
    SystemFailed { name: String, message: String } = "script-system-failed",
    AlreadyDespawned = "script-already-despawned",
    EngineEntity = "script-engine-entity",
    NotALiteral { expected: String } = "script-not-a-literal",
    TooManyResources { count: usize } = "script-too-many-resources",

    // What would panic in compiled code
    Overflow { name: &'static str, least: i128, most: i128 } = "script-overflow",
    DivisionByZero = "script-division-by-zero",
    OutOfBounds { index: usize, length: usize } = "script-out-of-bounds",
    RangeOutOfBounds { length: usize } = "script-range-out-of-bounds",
    UnwrapFailed = "script-unwrap",
    Panicked { message: String } = "script-panicked",
    DespawnedEntity = "script-no-such-entity",

    // What rustc would have refused, and the interpreter finds only at run time
    NoMatchingArm = "script-no-arm",
    DanglingReference = "script-dangling",
    WrongKind { expected: &'static str } = "script-wrong-kind",

    // The interpreter's own limits at run time
    EndlessLoop = "script-endless-loop",
    OutOfSteps = "script-endless",
    StackOverflow = "script-recursion",
    EndlessObservers = "script-endless-observers",
    TooManyEntities { count: usize } = "script-too-many-entities",
    OutOfMemory { count: usize } = "script-out-of-memory",
    TextTooLong { count: usize } = "script-text-too-long",
    OutsideEguiPass = "script-outside-egui-pass",
    CannotDraw { what: String } = "script-cannot-draw",
    CannotConvert = "script-cannot-copy",
}
