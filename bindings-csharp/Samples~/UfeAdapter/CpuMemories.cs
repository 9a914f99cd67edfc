#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using Thymos.Unity;
using UnityEngine;

namespace Thymos.Ufe
{
    /// <summary>
    /// What each CPU character remembers. A side has one fighter for all its characters, so a memory is put away
    /// when another character takes the side.
    /// </summary>
    internal sealed class CpuMemories
    {
        private const string Extension = ".memory";

        private readonly Dictionary<string, byte[]?> saves = new();

        // Whose memory each side's fighter holds, and the save that it grew from.
        private readonly (ThymosFighter? Fighter, string? Character, byte[]? Save)[] sides = new (ThymosFighter?, string?, byte[]?)[2];

        /// <summary>Whether memories are also read from files, and written to them.</summary>
        public bool UsesFiles { get; set; }

        private static string Folder => Path.Combine(Application.persistentDataPath, "Thymos", "Memory");

        /// <summary>Gives a side's fighter the memory of the character that it is about to play.</summary>
        public void Recall(int player, ThymosFighter fighter, string character)
        {
            KeepAll();
            if (!fighter.IsRunning)
            {
                // It may be unable to load one, and what it holds instead must not be stored under this name.
                sides[player - 1] = (fighter, null, null);
                return;
            }
            if (!saves.TryGetValue(character, out byte[]? save))
            {
                save = saves[character] = UsesFiles ? Read(character) : null;
            }
            ref (ThymosFighter? Fighter, string? Character, byte[]? Save) side = ref sides[player - 1];
            bool isUsed = side.Fighter == fighter;
            bool hasIt = isUsed && side.Character == character && side.Save == save;
            if (!hasIt && !(save != null && fighter.LoadMemory(save)) && isUsed)
            {
                fighter.BeginMatch();
                fighter.ForgetAll();
            }
            side = (fighter, character, save);
        }

        /// <summary>Stores what the fighters have learned.</summary>
        public void KeepAll()
        {
            for (int i = 0; i < sides.Length; i++)
            {
                // If the character has since played on the other side, what this one holds is out of date.
                (ThymosFighter? fighter, string? character, byte[]? old) = sides[i];
                if (fighter != null && character != null && saves[character] == old
                    && fighter.SaveMemory() is byte[] save && !save.AsSpan().SequenceEqual(old))
                {
                    sides[i].Save = saves[character] = save;
                    if (UsesFiles)
                    {
                        Attempt(() => Write(character, save));
                    }
                }
            }
        }

        public void ForgetAll()
        {
            saves.Clear();
            for (int i = 0; i < sides.Length; i++)
            {
                if (sides[i].Fighter != null && sides[i].Character is string character)
                {
                    sides[i].Fighter!.ForgetAll();
                    sides[i].Save = saves[character] = null;
                }
            }
            Attempt(() => Array.ForEach(Directory.Exists(Folder) ? Directory.GetFiles(Folder, "*" + Extension) : Array.Empty<string>(), File.Delete));
        }

        private static string FileOf(string character) => Path.Combine(Folder, "cpu-" + Uri.EscapeDataString(character) + Extension);

        private static byte[]? Read(string character)
        {
            byte[]? save = null;
            Attempt(() => save = File.Exists(FileOf(character)) ? File.ReadAllBytes(FileOf(character)) : null);
            return save;
        }

        // By way of another file, so that a crash leaves the old memory whole.
        private static void Write(string character, byte[] save)
        {
            (string file, string fresh) = (FileOf(character), FileOf(character) + ".new");
            Directory.CreateDirectory(Folder);
            File.WriteAllBytes(fresh, save);
            if (File.Exists(file))
            {
                File.Replace(fresh, file, null);
            }
            else
            {
                File.Move(fresh, file);
            }
        }

        private static void Attempt(Action useFiles)
        {
            try
            {
                useFiles();
            }
            catch (Exception exception) when (exception is IOException or UnauthorizedAccessException or NotSupportedException)
            {
                Debug.LogWarning($"Thymos: the CPU's memory may not be as it should at the next launch. {exception.Message}");
            }
        }
    }
}
