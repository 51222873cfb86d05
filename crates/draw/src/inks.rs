//! Colours as cyan, magenta, yellow and black.

/// Process inks, of which no spot gets more than this percentage in all.
#[derive(Clone, Copy, Debug)]
pub struct Inks {
    pub limit: f32,
}

impl Inks {
    /// Black makes all of the shade. Where the total is too high, the others give way in proportion.
    pub(crate) fn mix(self, rgb: [u8; 3]) -> [u8; 4] {
        let white = u32::from(rgb[0].max(rgb[1]).max(rgb[2]));
        let inks = rgb.map(|light| 255 * (white - u32::from(light)) / white.max(1));
        let black = 255 - white;
        let room = ((self.limit * 2.55) as u32).saturating_sub(black);
        let total = inks.iter().sum::<u32>().max(1);
        let [cyan, magenta, yellow] = inks.map(|ink| (ink * room.min(total) / total) as u8);
        [cyan, magenta, yellow, black as u8]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_colour_passes_the_limit_and_light_ones_are_untouched() {
        let inks = Inks { limit: 240.0 };
        for value in (0..1_u32 << 24).step_by(97) {
            let [_, rgb @ ..] = value.to_be_bytes();
            assert!(inks.mix(rgb).map(u32::from).iter().sum::<u32>() <= 612, "{rgb:?}");
        }
        assert_eq!(inks.mix([255, 0, 0]), [0, 255, 255, 0]);
        assert_eq!(inks.mix([0, 0, 64]), [210, 210, 0, 191]);
    }
}
