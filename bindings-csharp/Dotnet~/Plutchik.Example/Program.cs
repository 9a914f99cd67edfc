// A wolf comes to a village: the scene of core/examples/plutchik.rs, with the same knowledge file.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Thymos;
using Thymos.Plutchik;

using var file = new StreamReader(Assembly.GetExecutingAssembly().GetManifestResourceStream("plutchik.toml")!);
using var world = new PlutchikWorld(file.ReadToEnd());
var appraisals = new CharacterAppraisal[1];
var cueEvents = new CueEvent<CharacterId>[1];

Play("howl", default);
Play("wolf-appears", world.FindCharacter("wolf"));
Play("wolf-is-shot", world.FindCharacter("hunter"));
Play("lamb-is-found-dead", world.FindCharacter("wolf"));

void Play(string name, CharacterId cause)
{
    Console.WriteLine(name);
    world.Raise(world.FindEvent(name), cause);
    int reached = world.GetAppraisals(appraisals);
    if (reached > appraisals.Length)
    {
        appraisals = new CharacterAppraisal[reached];
        world.GetAppraisals(appraisals);
    }
    foreach (CharacterAppraisal appraisal in appraisals.AsSpan(0, reached))
    {
        string who = world.GetCharacterName(appraisal.Who);
        string reasons = string.Join(", ", world.GetReasons(appraisal.Who).Select(reason => reason.Name));
        Console.WriteLine(appraisal.Feeling is Feeling feeling
            ? FormattableString.Invariant($"  {who} feels {feeling.Name()} {feeling.Intensity:F2}: {reasons}")
            : $"  {who} is unmoved");
    }
    for (int i = 0; i < 8; i++)
    {
        world.Step(0.5);
        int count = world.GetCueEvents(cueEvents);
        if (count > cueEvents.Length)
        {
            cueEvents = new CueEvent<CharacterId>[count];
            world.GetCueEvents(cueEvents);
        }
        foreach (CueEvent<CharacterId> cue in cueEvents.AsSpan(0, count))
        {
            string verb = cue.Started ? "starts" : "stops";
            Console.WriteLine($"  {world.GetCharacterName(cue.Who)} {verb} {world.GetCueName(cue.Cue)}");
        }
    }
}
