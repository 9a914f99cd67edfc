// A fighter takes a beating, and the options of its AI follow.
using System;
using Thymos;

using var profile = Profile.BuiltIn("rival");
using var fighter = new Fighter(profile);
var seen = new Observation { NpcMaxHealth = 100, OpponentHealth = 100, OpponentMaxHealth = 100 };
for (int second = 0; second <= 10; second++)
{
    seen.Time = second;
    seen.NpcHealth = 100 - (10 * second);
    AiOptions options = fighter.Update(seen);
    Console.WriteLine($"{second} s: {fighter.Outlook.Mindset}, aggressiveness {options.Aggressiveness:F2}");
}
Console.WriteLine(fighter.EndRound(RoundResult.LostKo));
