// Ships and their parts: bundles, required components, parents and children, and observers.
use bevy::prelude::*;

#[derive(Component, Debug, Deref, DerefMut)]
struct Hull(i32);

impl Default for Hull {
    fn default() -> Self {
        Hull(10)
    }
}

#[derive(Component, Debug, Default)]
struct Crew {
    hands: u32,
}

#[derive(Component, Default)]
#[require(Hull, Crew { hands: 4 }, Transform)]
struct Ship;

#[derive(Component)]
#[require(Ship, Hull(25), Name::new("Flagship"))]
struct Flagship;

#[derive(Component)]
struct Gun(i32);

#[derive(Bundle)]
struct GunBundle {
    name: Name,
    gun: Gun,
}

impl GunBundle {
    fn new(name: &'static str, power: i32) -> Self {
        Self { name: Name::new(name), gun: Gun(power) }
    }
}

#[derive(EntityEvent)]
struct Hit {
    entity: Entity,
    damage: i32,
}

#[derive(Event)]
struct Sunk(String);

fn sloop(name: &str, x: f32) -> impl Bundle {
    (Ship, Name::new(name.to_string()), Transform::from_xyz(x, 0.0, 0.0))
}

fn main() {
    let mut losses = 0;
    App::new()
        .add_plugins(DefaultPlugins)
        .add_observer(|add: On<Add, Gun>, guns: Query<&Gun>| {
            println!("A gun of {} is mounted", guns.get(add.entity).unwrap().0);
        })
        .add_observer(|remove: On<Remove, Ship>, names: Query<&Name>| -> Result {
            println!("{} leaves the fleet", names.get(remove.entity)?);
            Ok(())
        })
        .add_observer(move |sunk: On<Sunk>| {
            losses += 1;
            println!("Loss {losses}: {}", sunk.0);
        })
        .add_systems(Startup, (launch, inspect, distances).chain())
        .add_systems(Update, (fire, count_guns).chain())
        .run();
}

fn launch(mut commands: Commands) {
    commands.spawn((
        Flagship,
        children![
            GunBundle::new("bow", 3),
            (Name::new("mast"), children![GunBundle::new("swivel", 1)])
        ],
    ));
    commands
        .spawn(sloop("Gull", 30.0))
        .with_children(|ship| {
            for side in ["port", "starboard"] {
                ship.spawn(GunBundle::new(side, 2));
            }
        })
        .observe(take_damage);
    let tern = commands.spawn((sloop("Tern", -12.0), Hull(5))).observe(take_damage).id();
    commands.spawn((GunBundle::new("stern", 4), ChildOf(tern)));
    let flag = commands.spawn(Name::new("flag")).id();
    commands.entity(tern).add_child(flag).with_child(Name::new("anchor"));
}

fn print_parts(entity: Entity, depth: usize, parts: &Query<(&Name, Option<&Children>)>) -> Result {
    let (name, children) = parts.get(entity)?;
    println!("{}{name}", "  ".repeat(depth));
    if let Some(children) = children {
        for child in children.iter() {
            print_parts(child, depth + 1, parts)?;
        }
    }
    Ok(())
}

fn inspect(
    ships: Query<(Entity, &Hull, &Crew), Without<ChildOf>>,
    parts: Query<(&Name, Option<&Children>)>,
) -> Result {
    let mut ships: Vec<_> = ships.iter().collect();
    ships.sort_by_key(|(_, hull, _)| hull.0);
    for (ship, hull, crew) in ships {
        println!("{hull:?} {crew:?}");
        print_parts(ship, 0, &parts)?;
    }
    Ok(())
}

fn distances(ships: Query<&Transform, With<Ship>>) {
    let mut gaps = Vec::new();
    for [a, b] in ships.iter_combinations() {
        gaps.push(a.translation.distance(b.translation));
    }
    gaps.sort_by(f32::total_cmp);
    println!("Gaps: {gaps:?}");
}

fn fire(
    mut commands: Commands,
    flagship: Query<Entity, With<Flagship>>,
    children: Query<&Children>,
    guns: Query<&Gun>,
    targets: Query<(Entity, &Hull), Without<Flagship>>,
) -> Result {
    let parts = children.iter_descendants(flagship.single()?);
    let damage = parts.filter_map(|part| guns.get(part).ok()).map(|gun| gun.0).sum();
    if let Some((entity, _)) = targets.iter().min_by_key(|(_, hull)| hull.0) {
        commands.trigger(Hit { entity, damage });
    }
    Ok(())
}

fn take_damage(hit: On<Hit>, mut commands: Commands, mut ships: Query<(&Name, &mut Hull)>) {
    let (name, mut hull) = ships.get_mut(hit.entity).expect("only ships are hit");
    **hull -= hit.damage;
    println!("{name} is down to {}", **hull);
    if **hull <= 0 {
        commands.trigger(Sunk(name.to_string()));
        commands.entity(hit.entity).despawn();
    }
}

fn count_guns(guns: Query<&ChildOf, With<Gun>>, names: Query<&Name>, mut last: Local<usize>) {
    let mut owners: Vec<&str> =
        guns.iter().map(|gun| names.get(gun.parent()).unwrap().as_str()).collect();
    owners.sort();
    if owners.len() != *last {
        *last = owners.len();
        println!("Guns are on {owners:?}");
    }
}
