//! Hands a running system the rows of its queries, one at a time and only when it asks.
//!
//! A component that may be written is put into one of the machine's cells until the run ends. A
//! script's own value is moved there and not copied, so that writing to it copies nothing either.

use bevy::{
    ecs::{
        change_detection::Tick,
        world::{FilteredEntityMut, FilteredEntityRef},
    },
    prelude::*,
};

use super::{
    instance::Instance,
    loans::{Loan, LoanTable},
    queries::{change_flags, find_mismatch},
    storage::{Storage, StorageKind},
    systems::{Queries, WorldFacts},
};
use crate::{
    diagnostics::ErrorKind,
    ir::{DataId, QueryTerm},
    run::{ChangeFlags, Evaluated, FetchTarget, Memory, Place, Scope, Value, count_values},
};

const STEPS_PER_MATCH: usize = 5;
const STEPS_PER_FETCH: usize = 16;
const STEPS_PER_LOAN: usize = 30;
/// What it costs to convert each part of one of Bevy's values, and of one of the host's.
const STEPS_PER_REAL_VALUE: usize = 10;
const STEPS_PER_HOST_VALUE: usize = 100;

pub struct Rows<'a> {
    pub real: &'a mut dyn Queries,
    pub world: WorldFacts<'a>,
    queries: Vec<OpenQuery<'a>>,
    loans: Loans<'a>,
}

/// One of the system's queries, during a run.
struct OpenQuery<'a> {
    /// The index of the real query.
    real: usize,
    data: &'a QueryTerm,
    filter: &'a QueryTerm,
    /// The real query applies `With` and `Without`, but knows nothing of `Changed` and `Added`.
    checks_ticks: bool,
    /// A query that requires no component would also match the engine's own entities.
    checks_owner: bool,
    /// The list of all matches, once it has been asked for.
    matches: Option<Value>,
}

/// The components that are in cells.
struct Loans<'a> {
    instance: &'a Instance,
    since: Tick,
    now: Tick,
    table: LoanTable,
}

/// An entity, as a real query gives it.
enum Row<'w, 's> {
    Shared(FilteredEntityRef<'w, 's>),
    Mutable { entity: FilteredEntityMut<'w, 's>, real: usize },
}

impl Row<'_, '_> {
    #[inline(always)]
    fn entity(&self) -> FilteredEntityRef<'_, '_> {
        match self {
            Self::Shared(entity) => *entity,
            Self::Mutable { entity, .. } => entity.as_readonly(),
        }
    }
}

impl<'a> Rows<'a> {
    /// `since` is the tick of the system's last run.
    pub fn new(
        instance: &'a Instance,
        real: &'a mut dyn Queries,
        world: WorldFacts<'a>,
        since: Tick,
        table: LoanTable,
    ) -> Self {
        let loans = Loans { instance, since, now: world.this_run, table };
        Self { real, world, queries: Vec::new(), loans }
    }

    /// Returns the number by which the script will know the query.
    pub fn open(&mut self, real: usize, data: &'a QueryTerm, filter: &'a QueryTerm) -> usize {
        let checks_owner = !data.requires_a_component() && !filter.requires_a_component();
        let checks_ticks = filter.uses_change_detection();
        self.queries.push(OpenQuery {
            real,
            data,
            filter,
            checks_ticks,
            checks_owner,
            matches: None,
        });
        self.queries.len() - 1
    }

    pub fn matches(&mut self, memory: &mut Memory, number: usize, wanted: usize) -> Evaluated {
        let Some(query) = self.queries.get_mut(number) else { return Value::wrong_kind("Query") };
        if let Some(matches) = &query.matches {
            return Ok(matches.clone());
        }
        let Some(real) = self.real.read(query.real) else { return Value::wrong_kind("Query") };
        let mut visited = 0;
        let candidates = real.iter().inspect(|_| visited += 1);
        let matches =
            candidates.filter(|&entity| query.accepts(entity, &self.loans, memory, self.world));
        let matches: Vec<_> =
            matches.take(wanted).map(|entity| Value::Entity(entity.id())).collect();
        memory.steps += visited
            * if query.checks_ticks || query.checks_owner {
                STEPS_PER_FETCH
            } else {
                STEPS_PER_MATCH
            };
        memory.allocate(matches.len())?;
        let is_complete = matches.len() < wanted;
        let matches = Value::list(matches);
        // The system's own writes can add to what `Changed` matches.
        if is_complete && !query.checks_ticks {
            query.matches = Some(matches.clone());
        }
        Ok(matches)
    }

    #[inline(always)]
    pub fn fetch(
        &mut self,
        memory: &mut Memory,
        number: usize,
        entity: Entity,
        is_mutable: bool,
    ) -> Evaluated<Option<Value>> {
        let Some(query) = self.queries.get(number) else { return Value::wrong_kind("Query") };
        memory.steps += STEPS_PER_FETCH;
        match find_row(self.real, query.real, entity, is_mutable) {
            Some(mut row) if query.accepts(row.entity(), &self.loans, memory, self.world) => {
                self.loans.item(query.data, &mut row, memory).map(Some)
            }
            _ => Ok(None),
        }
    }

    #[inline(always)]
    pub fn fetch_into(
        &mut self,
        memory: &mut Memory,
        number: usize,
        entity: Entity,
        is_mutable: bool,
        scope: Scope,
        targets: &[FetchTarget],
    ) -> Evaluated<bool> {
        let Some(query) = self.queries.get(number) else { return Value::wrong_kind("Query") };
        memory.steps += STEPS_PER_FETCH * targets.len().max(1);
        let row = find_row(self.real, query.real, entity, is_mutable);
        let Some(mut row) =
            row.filter(|row| query.accepts(row.entity(), &self.loans, memory, self.world))
        else {
            return Ok(false);
        };
        for target in targets {
            let term = match (target.member, query.data) {
                (None, whole) => whole,
                (Some(index), QueryTerm::Tuple(members)) if index < members.len() => {
                    &members[index]
                }
                _ => return Value::wrong_kind("tuple"),
            };
            let value = self.loans.item(term, &mut row, memory)?;
            memory.register(scope, target.register).set(value);
        }
        Ok(true)
    }

    /// Returns the entity that holds a resource or a queue of messages.
    pub fn holder(&mut self, real: usize) -> Option<Entity> {
        self.real.read(real)?.iter().next().map(|holder| holder.id())
    }

    /// Fetches a resource as if it were the component of a query. It may not be in the World.
    pub fn resource(
        &mut self,
        memory: &mut Memory,
        real: usize,
        term: &QueryTerm,
    ) -> Evaluated<Option<Value>> {
        let is_mutable = matches!(term, QueryTerm::Write(_));
        let row =
            self.holder(real).and_then(|holder| find_row(self.real, real, holder, is_mutable));
        row.map(|mut row| self.loans.item(term, &mut row, memory)).transpose()
    }

    /// Puts what is in the cells back into the World. After a failed run, the host's values stay as they were.
    pub fn give_back(&mut self, memory: &mut Memory, has_succeeded: bool) -> Result<(), ErrorKind> {
        let Instance { storages, converter, .. } = self.loans.instance;
        let mut result = Ok(());
        for loan in self.loans.table.drain() {
            let (Some(storage), Some(cell)) =
                (storages.get(loan.id), memory.cells.get_mut(loan.cell))
            else {
                continue;
            };
            if storage.is_in_pool()
                || (has_succeeded && (cell.is_written || cell.is_marked_changed))
            {
                let entity =
                    self.real.write(loan.real).and_then(|query| query.get_inner(loan.entity).ok());
                let set = |mut entity| {
                    storage.set(&mut entity, cell.value.take(), cell.is_marked_changed, converter)
                };
                result = result.and(entity.and_then(set).ok_or(ErrorKind::CannotConvert));
            }
        }
        result
    }

    /// The table is empty once everything has been given back, and the next run can use its room.
    pub fn into_loan_table(self) -> LoanTable {
        self.loans.table
    }
}

#[inline(always)]
fn find_row(
    queries: &mut dyn Queries,
    real: usize,
    entity: Entity,
    is_mutable: bool,
) -> Option<Row<'_, '_>> {
    if is_mutable && queries.can_write() {
        Some(Row::Mutable { entity: queries.write(real)?.get_inner(entity).ok()?, real })
    } else {
        queries.read(real)?.get_inner(entity).ok().map(Row::Shared)
    }
}

impl OpenQuery<'_> {
    #[inline(always)]
    fn accepts(
        &self,
        entity: FilteredEntityRef,
        loans: &Loans,
        memory: &Memory,
        world: WorldFacts,
    ) -> bool {
        (!self.checks_ticks || loans.is_match(self.filter, entity, memory))
            && (!self.checks_owner
                || loans.instance.is_in_game(entity.archetype(), world.components))
    }
}

impl<'a> Loans<'a> {
    #[inline(always)]
    fn storage(&self, id: DataId) -> Evaluated<&'a Storage> {
        self.instance.storages.get(id).ok_or_else(|| ErrorKind::CannotConvert.into())
    }

    fn is_match(&self, term: &QueryTerm, entity: FilteredEntityRef, memory: &Memory) -> bool {
        find_mismatch(term, &|id| self.flags(entity, id, memory)).is_none()
    }

    /// Returns `None` if the entity does not have the component.
    fn flags(&self, entity: FilteredEntityRef, id: DataId, memory: &Memory) -> Option<ChangeFlags> {
        let component =
            self.instance.component_id(id).filter(|&component| entity.contains_id(component))?;
        let mut flags =
            change_flags(entity.get_change_ticks_by_id(component), self.since, self.now);
        flags.is_changed |= self
            .table
            .cell(entity.id(), id)
            .is_some_and(|cell| memory.cells[cell].is_marked_changed);
        Some(flags)
    }

    /// Makes what the data of a query gives for one entity.
    #[inline(always)]
    fn item(&mut self, term: &QueryTerm, row: &mut Row, memory: &mut Memory) -> Evaluated {
        match *term {
            QueryTerm::Entity => Ok(Value::Entity(row.entity().id())),
            QueryTerm::Write(id) if let Row::Mutable { entity, real } = row => {
                Ok(Value::Pointer(Place::of_cell(self.lend(id, entity, *real, memory)?)))
            }
            QueryTerm::Read(id) | QueryTerm::Write(id) => self.read(id, row.entity(), memory),
            _ => self.compound_item(term, row, memory),
        }
    }

    /// Makes an item that is more than one entity or one component.
    fn compound_item(&mut self, term: &QueryTerm, row: &mut Row, memory: &mut Memory) -> Evaluated {
        Ok(match *term {
            QueryTerm::ReadWithTicks(id) => {
                memory.allocate(1)?;
                let flags = self.flags(row.entity(), id, memory).unwrap_or_default();
                let value = self.read(id, row.entity(), memory)?;
                memory.add_cell(value, flags)
            }
            QueryTerm::Has(id) => {
                Value::Bool(row.entity().contains_id(self.storage(id)?.component_id))
            }
            QueryTerm::Optional(ref inner) if self.is_match(inner, row.entity(), memory) => {
                Value::option(Some(self.item(inner, row, memory)?))
            }
            QueryTerm::Optional(_) => Value::NONE,
            // Most queries fetch a pair, and a pair needs no `Vec` to be built in.
            QueryTerm::Tuple(ref terms) if let [first, second] = &terms[..] => {
                memory.steps += STEPS_PER_FETCH;
                Value::tuple([self.item(first, row, memory)?, self.item(second, row, memory)?])
            }
            QueryTerm::Tuple(ref terms) => {
                memory.steps += STEPS_PER_FETCH * terms.len();
                Value::tuple(
                    terms
                        .iter()
                        .map(|term| self.item(term, row, memory))
                        .collect::<Evaluated<Vec<_>>>()?,
                )
            }
            _ => Value::UNIT,
        })
    }

    #[inline(always)]
    fn read(&self, id: DataId, entity: FilteredEntityRef, memory: &mut Memory) -> Evaluated {
        if let Some(cell) = self.table.cell(entity.id(), id) {
            return Ok(memory.cells[cell].value.clone());
        }
        let storage = self.storage(id)?;
        if let StorageKind::Pool(slot) = storage.kind
            && let Some(Value::Record(variant, fields)) = (slot.get)(&entity)
        {
            return Ok(Value::Record(*variant, fields.clone()));
        }
        self.convert(storage, entity, memory)
    }

    /// Copies a component that may not be stored as the script's own value.
    fn convert(
        &self,
        storage: &Storage,
        entity: FilteredEntityRef,
        memory: &mut Memory,
    ) -> Evaluated {
        let value =
            storage.get(&entity, &self.instance.converter).ok_or(ErrorKind::CannotConvert)?;
        let steps_per_value = match storage.kind {
            StorageKind::Host(_) => STEPS_PER_HOST_VALUE,
            StorageKind::Real(_) => STEPS_PER_REAL_VALUE,
            _ => return Ok(value),
        };
        let size = count_values([&value].into_iter());
        memory.steps += steps_per_value * (size + 2);
        memory.allocate(size)?;
        Ok(value)
    }

    /// Returns the number of the component's cell, and makes that cell if this is its first use.
    fn lend(
        &mut self,
        id: DataId,
        entity: &mut FilteredEntityMut,
        real: usize,
        memory: &mut Memory,
    ) -> Evaluated<usize> {
        if let Some(cell) = self.table.cell(entity.id(), id) {
            return Ok(cell);
        }
        memory.steps += STEPS_PER_LOAN;
        let cell = memory.cells.len();
        let (value, flags) = if let StorageKind::Pool(slot) = self.storage(id)?.kind {
            let mut live = (slot.get_mut)(entity).ok_or(ErrorKind::CannotConvert)?;
            let is_added = live.added().is_newer_than(self.since, self.now);
            let is_changed = live.last_changed().is_newer_than(self.since, self.now);
            (live.bypass_change_detection().take(), ChangeFlags { is_added, is_changed })
        } else {
            let entity = entity.as_readonly();
            (self.read(id, entity, memory)?, self.flags(entity, id, memory).unwrap_or_default())
        };
        memory.add_cell(value, flags);
        self.table.add(Loan { real, entity: entity.id(), id, cell });
        Ok(cell)
    }
}
