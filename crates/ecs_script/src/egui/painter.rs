//! The painter, and the shapes that it paints.

use egui::{
    Color32, Context, CornerRadius, FontId, LayerId, Pos2, Rangef, Rect, Shape, Stroke, StrokeKind,
    Vec2,
    epaint::{CircleShape, PathShape, RectShape},
    layers::ShapeIdx,
};

use super::{cost, pass::pay_to_draw, safe, shared::Shared, text::paid_string, ui::get};
use crate::{
    library::{Data, ImplInto, Section, bindings, methods},
    run::{Evaluated, Machine, Value},
};

pub type Painter = Shared<egui::Painter>;

const NO_FILL: Color32 = Color32::TRANSPARENT;

impl Data for ShapeIdx {
    fn from_value(value: &Value) -> Evaluated<Self> {
        get(value).map(Self)
    }

    fn to_value(self) -> Value {
        self.0.to_value()
    }
}

/// A path keeps the script's own list of points until it is painted, so that they count as its
/// memory.
impl Data for Shape {
    fn from_value(value: &Value) -> Evaluated<Self> {
        let Value::Record(..) = value else {
            return Ok(Self::clone(&*Shared::from_value(value)?));
        };
        let (points, fill, stroke): (Vec<Pos2>, Option<Color32>, Stroke) = get(value)?;
        Ok(path(points, fill, stroke))
    }

    fn to_value(self) -> Value {
        Shared::new(self).to_value()
    }
}

/// A path is closed if it has a fill, even a transparent one.
fn path(points: Vec<Pos2>, fill: Option<Color32>, stroke: Stroke) -> Shape {
    let points = points.into_iter().map(safe::point).collect();
    let stroke = safe::stroke(stroke).into();
    PathShape { points, closed: fill.is_some(), fill: fill.unwrap_or(NO_FILL), stroke }.into()
}

fn circle(center: Pos2, radius: f32, fill: Color32, stroke: Stroke) -> Shape {
    CircleShape {
        center: safe::point(center),
        radius: safe::length(radius),
        fill,
        stroke: safe::stroke(stroke),
    }
    .into()
}

fn rectangle(
    rect: Rect,
    radius: CornerRadius,
    fill: Color32,
    stroke: Stroke,
    kind: StrokeKind,
) -> Shape {
    RectShape::new(safe::rect(rect), radius, fill, safe::stroke(stroke), kind).into()
}

fn segment(ends: [Pos2; 2], stroke: Stroke) -> Shape {
    Shape::line_segment(ends.map(safe::point), safe::stroke(stroke))
}

/// Returns how many points egui puts on a circle.
fn points_on_circle(radius: f32) -> usize {
    match radius {
        ..=2.0 => 8,
        ..=5.0 => 16,
        ..18.0 => 32,
        ..50.0 => 64,
        _ => 128,
    }
}

fn paint(machine: &mut Machine, painter: &egui::Painter, shape: Shape) -> Evaluated<ShapeIdx> {
    let (points, fill, stroke_width) = match &shape {
        Shape::Circle(circle) => {
            (points_on_circle(circle.radius), circle.fill, circle.stroke.width)
        }
        Shape::Rect(rect) => {
            let CornerRadius { nw, ne, sw, se } = rect.corner_radius;
            let radius = nw.max(ne).max(sw).max(se);
            (
                if radius == 0 { 4 } else { points_on_circle(radius.into()) },
                rect.fill,
                rect.stroke.width,
            )
        }
        Shape::Path(path) => (path.points.len(), Color32::WHITE, path.stroke.width),
        _ => (2, NO_FILL, 1.0),
    };
    let coats = usize::from(fill != NO_FILL) + 2 * usize::from(stroke_width > 0.0);
    pay_to_draw(machine, painter.ctx(), cost::SHAPE + points * coats * cost::POINT)?;
    Ok(painter.add(shape))
}

/// A shape that was made from a list of shapes is still that list.
fn paint_all(machine: &mut Machine, painter: &egui::Painter, shape: &Value) -> Evaluated<ShapeIdx> {
    let Value::List(parts) = shape else { return paint(machine, painter, get(shape)?) };
    for part in parts.iter() {
        machine.nested(1, |machine| paint_all(machine, painter, part))?;
    }
    paint(machine, painter, Shape::Noop)
}

/// Pays for the dashes before they are made, because a long line may have millions.
fn dashes(
    machine: &mut Machine,
    path: Vec<Pos2>,
    stroke: Stroke,
    dash: f32,
    gap: f32,
) -> Evaluated<Vec<Shape>> {
    let path: Vec<_> = path.into_iter().map(safe::point).collect();
    let dash = safe::length(dash).max(1.0);
    let gap = safe::length(gap);
    let length: f32 = path.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
    let count = path.len() + (length / (dash + gap)).min(1e6) as usize;
    machine.spend(count * cost::SHAPE)?;
    machine.memory.allocate(4 * count)?;
    Ok(Shape::dashed_line(&path, safe::stroke(stroke), dash, gap))
}

const TYPES: &str = "
    #[opaque] #[derive(Clone)] struct Painter;
    #[opaque] #[derive(Clone, Debug)] struct Shape;";

pub const SECTION: Section = Section {
    title: "egui: the painter",
    crate_name: "egui",
    types: &[
        ("", TYPES),
        ("layers", "#[opaque] #[derive(Clone, Copy, Debug, PartialEq, Eq)] struct ShapeIdx;"),
    ],
    functions: &[
        bindings! { machine;
            fn Painter::new(context: Context, layer: LayerId, clip: Rect) -> Painter {
                machine.spend(cost::COPY)?;
                Shared::new(egui::Painter::new(context, layer, safe::rect(clip)))
            }
            fn clip_rect(this: &Painter) -> Rect { .. }
            fn with_clip_rect(this: &Painter, rect: Rect) -> Painter {
                Shared::new(this.with_clip_rect(safe::rect(rect)))
            }
            fn layer_id(this: &Painter) -> LayerId { .. }
            fn rect(
                this: &Painter, rect: Rect, radius: ImplInto<CornerRadius>,
                fill: ImplInto<Color32>, stroke: ImplInto<Stroke>, kind: StrokeKind
            ) -> ShapeIdx {
                paint(machine, this, rectangle(rect, radius, fill, stroke, kind))?
            }
            fn rect_filled(
                this: &Painter, rect: Rect, radius: ImplInto<CornerRadius>,
                fill: ImplInto<Color32>
            ) -> ShapeIdx {
                paint(machine, this, Shape::rect_filled(safe::rect(rect), radius, fill))?
            }
            fn rect_stroke(
                this: &Painter, rect: Rect, radius: ImplInto<CornerRadius>,
                stroke: ImplInto<Stroke>,
                kind: StrokeKind
            ) -> ShapeIdx {
                paint(machine, this, rectangle(rect, radius, NO_FILL, stroke, kind))?
            }
            fn circle(
                this: &Painter, center: Pos2, radius: f32, fill: ImplInto<Color32>,
                stroke: ImplInto<Stroke>
            ) -> ShapeIdx {
                paint(machine, this, circle(center, radius, fill, stroke))?
            }
            fn circle_filled(
                this: &Painter, center: Pos2, radius: f32, fill: ImplInto<Color32>
            ) -> ShapeIdx {
                paint(machine, this, circle(center, radius, fill, Stroke::NONE))?
            }
            fn circle_stroke(
                this: &Painter, center: Pos2, radius: f32, stroke: ImplInto<Stroke>
            ) -> ShapeIdx {
                paint(machine, this, circle(center, radius, NO_FILL, stroke))?
            }
            fn line_segment(this: &Painter, ends: [Pos2; 2], stroke: ImplInto<Stroke>) -> ShapeIdx {
                paint(machine, this, segment(ends, stroke))?
            }
            fn line(this: &Painter, points: Vec<Pos2>, stroke: ImplInto<Stroke>) -> ShapeIdx {
                paint(machine, this, path(points, None, stroke))?
            }
            fn hline(
                this: &Painter, x: ImplInto<Rangef>, y: f32, stroke: ImplInto<Stroke>
            ) -> ShapeIdx {
                paint(machine, this, segment([Pos2::new(x.min, y), Pos2::new(x.max, y)], stroke))?
            }
            fn vline(
                this: &Painter, x: f32, y: ImplInto<Rangef>, stroke: ImplInto<Stroke>
            ) -> ShapeIdx {
                paint(machine, this, segment([Pos2::new(x, y.min), Pos2::new(x, y.max)], stroke))?
            }
            fn arrow(this: &Painter, origin: Pos2, direction: Vec2, stroke: ImplInto<Stroke>) {
                pay_to_draw(machine, this.ctx(), 5 * cost::SHAPE)?;
                this.arrow(safe::point(origin), safe::offset(direction), safe::stroke(stroke))
            }

            fn Shape::line_segment(ends: [Pos2; 2], stroke: ImplInto<Stroke>) -> Shape {
                segment(ends, stroke)
            }
            fn Shape::circle_filled(center: Pos2, radius: f32, fill: ImplInto<Color32>) -> Shape {
                circle(center, radius, fill, Stroke::NONE)
            }
            fn Shape::circle_stroke(center: Pos2, radius: f32, stroke: ImplInto<Stroke>) -> Shape {
                circle(center, radius, NO_FILL, stroke)
            }
            fn Shape::rect_filled(
                rect: Rect, radius: ImplInto<CornerRadius>, fill: ImplInto<Color32>
            ) -> Shape {
                Shape::rect_filled(safe::rect(rect), radius, fill)
            }
            fn Shape::rect_stroke(
                rect: Rect, radius: ImplInto<CornerRadius>, stroke: ImplInto<Stroke>,
                kind: StrokeKind
            ) -> Shape {
                rectangle(rect, radius, NO_FILL, stroke, kind)
            }
        },
        methods! { machine;
            fn Shape::line(points: Vec<Pos2>, stroke: ImplInto<Stroke>) -> Shape {
                (points, Value::NONE, stroke)
            }
            fn Shape::closed_line(points: Vec<Pos2>, stroke: ImplInto<Stroke>) -> Shape {
                (points, Some(NO_FILL), stroke)
            }
            fn Shape::convex_polygon(
                points: Vec<Pos2>, fill: ImplInto<Color32>, stroke: ImplInto<Stroke>
            ) -> Shape {
                (points, Some(fill), stroke)
            }
            fn Shape::dashed_line(
                path: &[Pos2], stroke: ImplInto<Stroke>, dash: f32, gap: f32
            ) -> Vec<Shape> {
                dashes(machine, get(&path)?, get(&stroke)?, get(&dash)?, get(&gap)?)?
            }
            fn Shape::from(shapes: Vec<Shape>) -> Shape { shapes }
            fn add(this: &Painter, shape: ImplInto<Shape>) -> ShapeIdx {
                let painter: Painter = get(&this)?;
                paint_all(machine, &painter, &shape)?
            }
            fn extend(this: &Painter, shapes: Iterator<Shape>) {
                let painter: Painter = get(&this)?;
                while let Some(shape) = machine.next(&mut shapes)? {
                    paint_all(machine, &painter, &shape)?;
                }
            }
            fn text(
                this: &Painter, position: Pos2, anchor: Align2, text: Display<T>, font: FontId,
                color: Color32, ty: TypeOf<T>
            ) -> Rect {
                let painter: Painter = get(&this)?;
                pay_to_draw(machine, painter.ctx(), cost::WIDGET / 2)?;
                let font: FontId = safe::font(get(&font)?);
                let text = paid_string(machine, &text, &ty, Some(font.size))?;
                painter.text(safe::point(get(&position)?), get(&anchor)?, text, font, get(&color)?)
            }
        },
    ],
    formats: &[],
};
