// The compiler fetches a query's rows straight into a pattern's variables. That may change no result.
use bevy::prelude::*;

#[derive(Component, Debug, Clone, Copy)]
struct Place {
    x: i32,
    y: i32,
}

#[derive(Component)]
struct Speed(i32);

#[derive(Component)]
struct Follows(Option<Entity>);

#[derive(Resource)]
struct Gone(Entity);

fn main() {
    App::new()
        .add_systems(Startup, spawn)
        .add_systems(Update, (patterns, lookups, borrowed_twice, handed_on, changed).chain())
        .run();
}

fn spawn(mut commands: Commands) {
    let mut last = None;
    for x in 0..4 {
        last = Some(commands.spawn((Place { x, y: 10 * x }, Speed(x + 1), Follows(last))).id());
    }
    let gone = commands.spawn(Speed(9)).id();
    commands.entity(gone).despawn();
    commands.insert_resource(Gone(gone));
}

fn patterns(mut movers: Query<(Entity, &mut Place, (&Speed, Option<&Name>), Has<Follows>)>) {
    for (_, mut place, (&Speed(speed), name), ..) in &mut movers {
        if name.is_some() || speed == 2 {
            continue;
        }
        place.x += speed;
    }
    for (_, Place { x, y }, .., follows) in movers.iter() {
        println!("{x} {y} {follows}");
    }
    'outer: for whole in &movers {
        for (other, ..) in &movers {
            if other != whole.0 && whole.1.y == 20 {
                break 'outer;
            }
        }
        println!("{:?}", whole.1);
    }
    println!("{}", movers.iter().any(|(_, place, ..)| place.y == 30));
    println!("{}", movers.iter_mut().all(|(_, place, ..)| place.y < 30));
}

fn lookups(followers: Query<(Entity, &Follows)>, speeds: Query<(&Speed,)>, gone: Res<Gone>) {
    for (entity, _) in followers {
        if let Ok((_, Follows(Some(leader)))) = followers.get(entity)
            && let Ok((Speed(speed @ 2..),)) = speeds.get(*leader)
        {
            println!("follows one at {speed}");
        } else {
            println!("follows no fast one");
        }
    }
    let mut next = followers.iter().last().map(|(entity, _)| entity).unwrap();
    while let Ok((_, &Follows(Some(leader)))) = followers.get(next) {
        next = leader;
        println!("one step back");
    }
    let Ok(_) = speeds.get(gone.0) else {
        return println!("gone");
    };
    println!("not gone");
}

fn borrowed_twice(mut movers: Query<(&mut Place, &mut Speed)>, all: Query<Entity, With<Place>>) {
    for _ in 0..2 {
        for entity in &all {
            let Ok((mut place, mut speed)) = movers.get_mut(entity) else { continue };
            speed.0 += 1;
            place.y += speed.0;
        }
    }
    for (place, speed) in movers {
        println!("{} {}", place.y, speed.0);
    }
}

fn total(places: &Query<&mut Place>) -> i32 {
    let mut total = 0;
    for place in places {
        total += place.x;
    }
    total
}

fn double(places: &mut Query<&mut Place>) {
    for mut place in places.iter_mut() {
        place.x *= 2;
    }
    for mut place in places {
        place.x += 1;
    }
}

fn handed_on(mut places: Query<&mut Place>) {
    double(&mut places);
    let mut negate = || {
        for mut place in &mut places {
            place.x = -place.x;
        }
    };
    negate();
    println!("{}", total(&places));
}

fn changed(mut places: ParamSet<(Query<&mut Place>, Query<Ref<Place>, Changed<Place>>)>) {
    for mut place in &mut places.p0() {
        place.y = 0;
    }
    for place in places.p1().iter() {
        println!("{:?} {}", *place, place.is_added());
    }
}
