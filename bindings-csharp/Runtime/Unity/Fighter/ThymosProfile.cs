#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Thymos.Unity
{
    /// <summary>A fighter's personality as an asset: what a <c>.thymos</c> file becomes on import.</summary>
    public sealed class ThymosProfile : ScriptableObject
    {
        // Filled in the Editor alone, with assets, which outlive a Play session.
        private static readonly List<ThymosProfile> imported = new();

        [SerializeField, HideInInspector]
        private string text = "";

        /// <summary>The file's TOML, comments included.</summary>
        public string Text => text;

        /// <summary>Set by the Editor's assembly, which alone knows where an asset's file is.</summary>
        internal static Func<ThymosProfile, string?>? FileOf { get; set; }

        /// <summary>Makes a profile at run time, for a mod or a download. The text is checked when a fighter loads it.</summary>
        public static ThymosProfile Create(string name, string text)
        {
            ThymosProfile profile = CreateInstance<ThymosProfile>();
            profile.name = name;
            profile.text = text;
            return profile;
        }

        internal static void NoteImport(ThymosProfile asset)
        {
            imported.RemoveAll(earlier => earlier == null || earlier == asset);
            imported.Add(asset);
        }

        /// <summary>The live object of an asset, or null. A reimport can destroy the object that a field refers to.</summary>
        internal static ThymosProfile? Current(ThymosProfile? asset)
        {
            if (asset is null || asset != null)
            {
                return asset;
            }

            // Unity compares two objects by their instance id, which the new one takes over.
            foreach (ThymosProfile successor in imported)
            {
                if (successor != null && successor == asset)
                {
                    return successor;
                }
            }
            return null;
        }
    }
}
