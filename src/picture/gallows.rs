//! The gallows: a scarecrow on a hill, built in nine stages.

use super::Picture;
use crate::hangman::MAX_MISSES;

/// The scene is a square with this side.
pub(super) const SIDE: u32 = 260;
const SKY: &str = "#cdeafc";

const LANDSCAPE: &str = concat!(
    r##"<circle cx="226" cy="36" r="27" fill="#fff3c4"/><circle cx="226" cy="36" r="19" fill="#ffd54f"/>"##,
    r##"<path d="M14 92a11 11 0 0 1 8-18a15 15 0 0 1 28-3a11 11 0 0 1 6 21zM204 124a9 9 0 0 1 6-15a12 12 0 0 1 23-2a9 9 0 0 1 5 17z" fill="#fff"/>"##,
    r##"<path d="M0 196Q50 160 120 194T260 178V240H0z" fill="#a9d98e"/>"##,
    r##"<path d="M0 226Q130 196 260 224V252q0 8-8 8H8q-8 0-8-8z" fill="#6dbb5a"/>"##,
    r##"<g stroke="#fff" stroke-width="3" stroke-dasharray="2.2 2.2" fill="#ffd54f"><circle cx="16" cy="244" r="3.5"/><circle cx="218" cy="246" r="3.5"/><circle cx="240" cy="236" r="3.5"/></g>"##,
);

/// What each miss adds: its name, and its shapes.
const STAGES: [(&str, &str); MAX_MISSES as usize] = [
    (
        "base",
        r##"<rect x="32" y="228" width="104" height="15" rx="3" fill="#9a6233"/><path d="M42 235h24m30 1h28" stroke-width="1"/>"##,
    ),
    (
        "post",
        r##"<path d="M46 228l24-28v13l-12 15zM108 228l-24-28v13l12 15z" fill="#9a6233"/><rect x="69" y="20" width="16" height="208" rx="3" fill="#b97c45"/><path d="M75 84v34m4 22v38" stroke-width="1"/>"##,
    ),
    (
        "beam",
        r##"<path d="M85 70l28-28h13l-41 41z" fill="#9a6233"/><path d="M170 42v26" stroke-width="5"/><path d="M170 42v26" stroke="#e8c987"/><rect x="58" y="28" width="132" height="15" rx="3" fill="#b97c45"/><path d="M96 35h46M77 35v1" stroke-width="1"/>"##,
    ),
    (
        "head",
        r##"<path d="M153 86l-9 9 8-1-4 8 9-5M187 86l9 9-8-1 4 8-9-5" fill="#f6cf57" stroke-width="1"/><circle cx="170" cy="98" r="19" fill="#f7dfb0"/><path d="M156 83l5-17h18l5 17z" fill="#d9a441"/><path d="M157 79h26" stroke="#d1495b" stroke-width="4"/><path d="M143 85q27-8 54 0q-27 6-54 0z" fill="#d9a441"/><path d="M170 98l3 5h-6z" fill="#f08a3c" stroke="none"/>"##,
    ),
    (
        "body",
        r##"<path d="M156 118h28l3 40h-34z" fill="#d1495b"/><path d="M160 130h20l7 14v22h-34v-22z" fill="#3f7cc0"/><path d="M162 130l-2-12m18 12l2-12"/><rect x="165" y="140" width="10" height="9" fill="#f6cf57" stroke-width="1"/>"##,
    ),
    (
        "left arm",
        r##"<path d="M130 135l-11 2 7 3-7 6 9-1-2 8 9-9z" fill="#f6cf57" stroke-width="1"/><path d="M156 118l-28 15 7 13 20-12z" fill="#d1495b"/>"##,
    ),
    (
        "right arm",
        r##"<path d="M210 135l11 2-7 3 7 6-9-1 2 8-9-9z" fill="#f6cf57" stroke-width="1"/><path d="M184 118l28 15-7 13-20-12z" fill="#d1495b"/>"##,
    ),
    (
        "left leg",
        r##"<path d="M150 196l-6 10 7-3 2 9 4-8 6 6-1-12z" fill="#f6cf57" stroke-width="1"/><path d="M153 166h17l-6 33-16-3z" fill="#3f7cc0"/>"##,
    ),
    (
        "right leg",
        r##"<path d="M190 196l6 10-7-3-2 9-4-8-6 6 1-12z" fill="#f6cf57" stroke-width="1"/><path d="M187 166h-17l6 33 16-3z" fill="#3f7cc0"/>"##,
    ),
];

/// The gallows after this many misses: an empty hill at 0, the whole scarecrow at 9 or more.
///
/// ```
/// use guesswork::picture::gallows;
///
/// assert_eq!(gallows(0).alt(), "The gallows after 0 of 9 misses: an empty hill");
/// assert_eq!(gallows(4).alt(), "The gallows after 4 of 9 misses: base, post, beam, head");
/// ```
pub fn gallows(misses: u32) -> Picture {
    let misses = misses.min(MAX_MISSES);
    let stages = STAGES.iter().take(misses as usize);
    let parts = match misses {
        0 => "an empty hill".to_string(),
        _ => stages.map(|(name, _)| *name).collect::<Vec<_>>().join(", "),
    };
    let alt = format!("The gallows after {misses} of {MAX_MISSES} misses: {parts}");
    Picture::drawn(SIDE, SIDE, SKY, &scene(misses, false), alt)
}

/// The shapes of the scene. The scarecrow worries more with each miss, unless it is `saved`.
pub(super) fn scene(misses: u32, saved: bool) -> String {
    const EYES: &str = r#"<path d="M163 95v1M177 95v1" stroke-width="4"/>"#;
    const SHUT_EYES: &str = r#"<path d="M160 96q3 3 6 0M174 96q3 3 6 0"/>"#;
    let face = match misses {
        0..=3 => String::new(),
        _ if saved => format!(r##"{EYES}<path d="M161 106q9 13 18 0z" fill="#fff"/>"##),
        4..=5 => format!(r#"{EYES}<path d="M162 107q8 6 16 0"/>"#),
        6..=7 => format!(r#"{EYES}<path d="M164 109h12"/>"#),
        8 => format!(r#"{EYES}<circle cx="170" cy="110" r="3"/>"#),
        _ => format!(r#"{SHUT_EYES}<path d="M163 111q7-6 14 0"/>"#),
    };
    let stages = STAGES.iter().take(misses as usize);
    let parts: String = stages.map(|(_, shapes)| *shapes).collect();
    format!(
        "<rect width=\"{SIDE}\" height=\"{SIDE}\" rx=\"8\" fill=\"{SKY}\"/>{LANDSCAPE}\
         <g fill=\"none\" stroke=\"#4a2f1b\" stroke-width=\"2\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\">{parts}{face}</g>"
    )
}
