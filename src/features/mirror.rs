//! A screen reader cannot see into a canvas, so the page keeps a real element for every widget.
//! This sends the page egui's own AccessKit tree, and passes on what is done to those elements.

use bevy::{a11y::ActionRequest, platform::collections::HashMap, prelude::*};
use bevy_egui::{
    EguiContext, EguiInput, EguiOutput, EguiPreUpdateSet, PrimaryEguiContext,
    egui::{
        Context, Event, Id, Key, OutputCommand,
        accesskit::{self, Action, Live, Node, NodeId, Role, Toggled, TreeId},
        text::{CCursor, CCursorRange},
        text_edit::TextEditState,
    },
};
use serde::Serialize;

use crate::{
    platform::{self, Clipboard, PlatformMessage},
    screen::words::Words,
};

/// `web/page/mirror.js` has the same types.
#[derive(Serialize)]
struct Description<'a> {
    language: &'static str,
    title: String,

    /// The element that should have the keyboard's focus.
    focus: Option<String>,
    /// If that is a text field, the places of the letters at the two ends of its selection.
    selection: Option<[usize; 2]>,
    elements: Vec<Element<'a>>,
}

#[derive(Serialize)]
struct Element<'a> {
    /// As text, because JavaScript's numbers would round it.
    id: String,
    /// An ARIA role, or `text` or `textarea`.
    role: &'static str,
    name: &'a str,
    value: Option<&'a str>,
    description: Option<&'a str>,
    on: Option<bool>,
    disabled: bool,
    interactive: bool,
    live: bool,
    columns: Option<usize>,
    /// Left, top, width and height, in the page's pixels.
    place: Option<[i32; 4]>,
    children: Vec<Element<'a>>,
}

pub fn plugin(app: &mut App) {
    if platform::HAS_PAGE {
        app.add_systems(
            PreUpdate,
            (
                (forward_actions, forward_typing).before(EguiPreUpdateSet::ProcessInput),
                enable_tree
                    .after(EguiPreUpdateSet::ProcessInput)
                    .before(EguiPreUpdateSet::BeginPass),
            ),
        );
        app.add_systems(Last, (describe, forward_copies));
    }
}

fn enable_tree(egui: Single<(&mut EguiContext, &mut EguiInput), With<PrimaryEguiContext>>) {
    let (mut context, mut input) = egui.into_inner();
    context.get_mut().enable_accesskit();
    // The page's focus is on the elements and never on the canvas, and egui must still show it.
    input.focused = true;
}

fn forward_actions(
    mut messages: MessageReader<PlatformMessage>,
    mut requests: MessageWriter<ActionRequest>,
) {
    for message in messages.read() {
        let (action, id) = match message {
            PlatformMessage::Clicked(id) => (Action::Click, id),
            PlatformMessage::Focused(id) => (Action::Focus, id),
            _ => continue,
        };
        if let Ok(id) = id.parse() {
            let (target_tree, target_node) = (TreeId::ROOT, NodeId(id));
            let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
            requests.write(ActionRequest(request));
        }
    }
}

/// Selects what was replaced in the page's field, and pastes over it in the game's.
fn forward_typing(
    mut messages: MessageReader<PlatformMessage>,
    egui: Single<(&mut EguiContext, &mut EguiInput), With<PrimaryEguiContext>>,
) {
    let (mut context, mut input) = egui.into_inner();
    let ctx = context.get_mut();
    for message in messages.read() {
        if let PlatformMessage::Typed { replaced, text } = message
            && let Some((id, mut state)) = focused_field(ctx)
        {
            let [start, end] = [replaced.start, replaced.end].map(CCursor::new);
            state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
            state.store(ctx, id);
            if !text.is_empty() {
                input.events.push(Event::Paste(text.clone()));
            } else if !replaced.is_empty() {
                let key = |pressed| Event::Key {
                    key: Key::Backspace,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: default(),
                };
                input.events.extend([true, false].map(key));
            }
        }
    }
}

fn focused_field(ctx: &Context) -> Option<(Id, TextEditState)> {
    let id = ctx.memory(|memory| memory.focused())?;
    Some((id, TextEditState::load(ctx, id)?))
}

/// bevy_egui has no clipboard in this build, so what a widget copies goes through the page.
fn forward_copies(output: Single<&EguiOutput, With<PrimaryEguiContext>>, mut clipboard: Clipboard) {
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            clipboard.copy(text);
        }
    }
}

fn describe(
    egui: Single<(&mut EguiContext, &EguiOutput), With<PrimaryEguiContext>>,
    words: Res<Words>,
    mut sent: Local<String>,
) -> Result {
    let (mut context, output) = egui.into_inner();
    let Some(update) = &output.platform_output.accesskit_update else {
        return Ok(());
    };
    let root = update.tree.as_ref().ok_or("egui always sends the whole tree")?.root;
    let find = |test: fn(&Node) -> bool| update.nodes.iter().find(|(_, node)| test(node));
    let modal = find(Node::is_modal).map(|(id, _)| *id);
    let cursor = find(|node| node.role() == Role::Grid).and_then(|(_, it)| it.active_descendant());
    let tree = Tree {
        nodes: update.nodes.iter().map(|(id, node)| (*id, node)).collect(),
        zoom: context.get_mut().zoom_factor().into(),
    };

    // With no widget focused, the keys go to the dialog or else to the board.
    let focus = Some(update.focus).filter(|&id| id != root).or(modal).or(cursor);
    let selection = focused_field(context.get_mut()).and_then(|(_, it)| it.cursor.char_range());
    let description = serde_json::to_string(&Description {
        language: words.language.code(),
        title: words.get("title"),

        focus: focus.map(|id| id.0.to_string()),
        selection: selection.map(|range| range.sorted_cursors().map(|it| it.index.0)),
        elements: tree.elements(root, modal.is_some()),
    })?;
    if description != *sent {
        platform::mirror(&description);
        *sent = description;
    }
    Ok(())
}

struct Tree<'a> {
    nodes: HashMap<NodeId, &'a Node>,
    zoom: f64,
}

impl<'a> Tree<'a> {
    /// The element for a node. A node with nothing to say is replaced by its children, and so is one
    /// that a modal dialog covers, unless it is there to be announced.
    fn elements(&self, id: NodeId, is_covered: bool) -> Vec<Element<'a>> {
        let Some(node) = self.nodes.get(&id) else {
            return Vec::new();
        };
        let is_covered = is_covered && !node.is_modal();
        let children =
            node.children().iter().flat_map(|&it| self.elements(it, is_covered)).collect();
        let live = node.live().is_some_and(|live| live != Live::Off);
        let name = node.label().or(node.value()).unwrap_or_default();
        if name.is_empty() || (is_covered && !live) {
            return children;
        }

        let interactive =
            node.supports_action(Action::Click) || node.supports_action(Action::Focus);
        let place = node.bounds().map(|it| {
            [it.x0, it.y0, it.width(), it.height()].map(|length| (length * self.zoom) as i32)
        });
        vec![Element {
            id: id.0.to_string(),
            role: aria_role(node.role(), interactive),
            name,
            value: node.label().and(node.value()),
            description: node.description(),
            on: node.toggled().map(|toggled| toggled == Toggled::True),
            disabled: node.is_disabled(),
            interactive,
            live,
            columns: node.column_count(),
            place,
            children,
        }]
    }
}

fn aria_role(role: Role, interactive: bool) -> &'static str {
    match role {
        Role::Alert => "alert",
        Role::CheckBox => "checkbox",
        Role::Dialog | Role::Window => "dialog",
        Role::Grid => "grid",
        Role::Group | Role::Pane => "group",
        Role::Heading => "heading",
        Role::Image => "img",
        Role::Label => "text",
        Role::Link => "link",
        Role::ProgressIndicator => "progressbar",
        Role::RadioButton => "radio",
        Role::RadioGroup => "radiogroup",
        Role::Region => "region",
        Role::Slider => "slider",
        Role::SpinButton => "spinbutton",
        Role::Status => "status",
        Role::TextInput => "textbox",
        Role::MultilineTextInput => "textarea",
        // egui's dropdown is a button that shows more buttons.
        _ => {
            if interactive {
                "button"
            } else {
                "text"
            }
        }
    }
}
