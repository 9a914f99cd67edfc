//! Pleasure, arousal and dominance: the space that both emotion models map into.

use crate::vocabulary::named_enum;

/// A point in Mehrabian's pleasure, arousal and dominance space. 0 is neutral on each axis.
///
/// It has the layout of three `f32`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Pad {
    /// From displeasure (negative) to pleasure.
    pub pleasure: f32,
    /// From calm (negative) to alert.
    pub arousal: f32,
    /// From submissive (negative) to in control.
    pub dominance: f32,
}

/// A [`Pad`] measured along Mehrabian's four diagonal axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Temperament {
    /// From bored (negative) to exuberant.
    pub exuberance: f32,
    /// From disdainful (negative) to dependent.
    pub dependency: f32,
    /// From anxious (negative) to relaxed.
    pub relaxation: f32,
    /// From hostile (negative) to docile.
    pub docility: f32,
}

named_enum! {
    /// One eighth of the [`Pad`] space.
    pub enum Octant as "octant" {
        /// +P +A +D
        Exuberant = 0, "exuberant";
        /// -P -A -D
        Bored = 1, "bored";
        /// +P +A -D
        Dependent = 2, "dependent";
        /// -P -A +D
        Disdainful = 3, "disdainful";
        /// +P -A +D
        Relaxed = 4, "relaxed";
        /// -P +A -D
        Anxious = 5, "anxious";
        /// +P -A -D
        Docile = 6, "docile";
        /// -P +A +D
        Hostile = 7, "hostile";
    }
}

impl Pad {
    /// The point with these coordinates.
    pub const fn new(pleasure: f32, arousal: f32, dominance: f32) -> Self {
        Self {
            pleasure,
            arousal,
            dominance,
        }
    }

    /// The point projected on the four temperament axes.
    pub fn temperament(self) -> Temperament {
        const ONE_OVER_ROOT_THREE: f32 = 0.577_350_26;
        let [p, a, d] = self.to_array();
        Temperament {
            exuberance: (p + a + d) * ONE_OVER_ROOT_THREE,
            dependency: (p + a - d) * ONE_OVER_ROOT_THREE,
            relaxation: (p - a + d) * ONE_OVER_ROOT_THREE,
            docility: (p - a - d) * ONE_OVER_ROOT_THREE,
        }
    }

    /// The octant that holds the point, or `None` at the origin. Elsewhere 0 counts as positive.
    pub fn octant(self) -> Option<Octant> {
        let octant = match self.to_array().map(|axis| axis >= 0.0) {
            [true, true, true] => Octant::Exuberant,
            [false, false, false] => Octant::Bored,
            [true, true, false] => Octant::Dependent,
            [false, false, true] => Octant::Disdainful,
            [true, false, true] => Octant::Relaxed,
            [false, true, false] => Octant::Anxious,
            [true, false, false] => Octant::Docile,
            [false, true, true] => Octant::Hostile,
        };
        (self != Self::default()).then_some(octant)
    }

    #[inline]
    pub(crate) const fn to_array(self) -> [f32; 3] {
        [self.pleasure, self.arousal, self.dominance]
    }

    #[inline]
    pub(crate) const fn from_array([pleasure, arousal, dominance]: [f32; 3]) -> Self {
        Self::new(pleasure, arousal, dominance)
    }
}
