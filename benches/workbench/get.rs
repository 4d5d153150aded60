// Each of 10,000 entities looks another one up with `Query::get`, in every frame.
use bevy::prelude::*;

const COUNT: usize = 10_000;

#[derive(Component)]
struct Worth(i64);

#[derive(Component)]
struct Target(Entity);

#[derive(Resource, Default)]
struct Total(i64);

fn main() {
    App::new()
        .add_plugins(MinimalPlugins)
        .init_resource::<Total>()
        .add_systems(Startup, setup)
        .add_systems(Update, (look_up, report).chain())
        .run();
}

fn setup(mut commands: Commands) {
    let mut entities = Vec::new();
    for i in 0..COUNT {
        entities.push(commands.spawn(Worth(i as i64 % 97)).id());
    }
    for i in 0..COUNT {
        commands.entity(entities[i]).insert(Target(entities[(i * i + 1) % COUNT]));
    }
}

fn look_up(targets: Query<&Target>, worths: Query<&Worth>, mut total: ResMut<Total>) {
    for target in &targets {
        if let Ok(worth) = worths.get(target.0) {
            total.0 += worth.0;
        }
    }
}

fn report(total: Res<Total>, mut frame: Local<u32>) {
    *frame += 1;
    if *frame == 10 {
        println!("{}", total.0);
    }
}
