//! The small drawings on the lab's buttons.

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

#[derive(Clone, Copy)]
pub enum Icon {
    Run,
    Pause,
    Step,
    StepFrame,
    Back,
    Slow,
    Close,
    Plus,
    Minus,
    Up,
    Down,
    Left,
    Right,
    Tick,
}

impl Icon {
    /// Paints it in a square of this `side`. The points below run from -1 to 1.
    pub fn paint(self, painter: &Painter, centre: Pos2, side: f32, colour: Color32) {
        let at = |&(x, y): &(f32, f32)| centre + vec2(x, y) * side / 2.0;
        let place = |points: &[(f32, f32)]| points.iter().map(at).collect::<Vec<Pos2>>();
        let stroke = Stroke::new(side * 0.15, colour);
        let line = |points: &[(f32, f32)]| {
            painter.line(place(points), stroke);
        };
        let solid = |points: &[(f32, f32)]| {
            painter.add(Shape::convex_polygon(place(points), colour, Stroke::NONE));
        };
        match self {
            Self::Run => solid(&[(-0.7, -0.9), (0.9, 0.0), (-0.7, 0.9)]),
            Self::Pause => {
                for x in [-0.7, 0.2] {
                    solid(&[(x, -0.8), (x + 0.5, -0.8), (x + 0.5, 0.8), (x, 0.8)]);
                }
            }
            Self::Step => {
                solid(&[(-0.8, -0.8), (0.5, 0.0), (-0.8, 0.8)]);
                line(&[(0.7, -0.8), (0.7, 0.8)]);
            }
            Self::StepFrame => {
                for x in [-1.0, -0.15] {
                    solid(&[(x, -0.7), (x + 0.85, 0.0), (x, 0.7)]);
                }
                line(&[(0.85, -0.8), (0.85, 0.8)]);
            }
            Self::Back => {
                solid(&[(0.8, -0.8), (0.8, 0.8), (-0.5, 0.0)]);
                line(&[(-0.7, -0.8), (-0.7, 0.8)]);
            }
            Self::Slow => {
                painter.circle_stroke(centre, side * 0.42, stroke);
                line(&[(0.0, -0.55), (0.0, 0.05), (0.45, 0.25)]);
            }
            Self::Close => {
                line(&[(-0.75, -0.75), (0.75, 0.75)]);
                line(&[(0.75, -0.75), (-0.75, 0.75)]);
            }
            Self::Plus => {
                line(&[(-0.85, 0.0), (0.85, 0.0)]);
                line(&[(0.0, -0.85), (0.0, 0.85)]);
            }
            Self::Minus => line(&[(-0.85, 0.0), (0.85, 0.0)]),
            Self::Up => line(&[(-0.8, 0.4), (0.0, -0.4), (0.8, 0.4)]),
            Self::Down => line(&[(-0.8, -0.4), (0.0, 0.4), (0.8, -0.4)]),
            Self::Left => line(&[(0.4, -0.8), (-0.4, 0.0), (0.4, 0.8)]),
            Self::Right => line(&[(-0.4, -0.8), (0.4, 0.0), (-0.4, 0.8)]),
            Self::Tick => line(&[(-0.9, 0.1), (-0.3, 0.7), (0.9, -0.6)]),
        }
    }
}
