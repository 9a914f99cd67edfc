// What the studio's server is asked and answers; src/studio/api.rs describes each field.

interface Calls {
  files: { ask: undefined; answer: Files };
  edit: { ask: { text: string; settings: [key: string, value: number][] }; answer: Edited };
  replay: { ask: Replay; answer: MatchReport };
  explain: { ask: Replay; answer: { beliefs: string[]; explanations: Explanation[] } };
  summary: { ask: { text: string }; answer: Summary };
  save: { ask: { text: string; replaces: string | null }; answer: { is_saved: boolean } };
}

interface Replay {
  profiles: [name: string, text: string][];
  log: string;
  line?: number;
}

interface Files {
  profile: { name: string; text: string | null; first_text: string; problem: string | null };
  logs: { name: string; stamp: string }[];
  newest: string | null;
}

interface Edited {
  text: string;
  fault: Fault | null;
  sliders: Slider[];
}

interface Fault {
  line: number | null;
  message: string;
}

interface Slider {
  key: string;
  label: string;
  words: string;
  range: Interval;
  step: number;
  lane: string;
  value: number;
}

interface Summary {
  logs: number;
  rounds: number;
  seconds: number;
  mindsets: Record<string, number>;
  median_spell_seconds: number | null;
  barks_per_minute: number;
  emotions: Record<string, { mean: number; peak: number; strongest: number }>;
  options: Record<string, { mean: number; lowest: number; highest: number; off_baseline: number }>;
  warnings: string[];
}
