#nullable enable
using System;
using Thymos.Unity;
using UnityEditor;
using UnityEngine;

namespace Thymos.Editor
{
    /// <summary>Reloads a running world when its cast file is saved.</summary>
    internal sealed class CastWatcher : AssetPostprocessor
    {
        private static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            foreach (string path in Application.isPlaying ? imported : Array.Empty<string>())
            {
                if (AssetDatabase.LoadAssetAtPath<TextAsset>(path) is TextAsset file)
                {
                    ThymosWorld.NoteImport(file);
                }
            }
        }
    }
}
