#nullable enable
using System;
using System.Globalization;
using UnityEditor;
using UnityEngine;

namespace Thymos.Editor
{
    /// <summary>The rows that the Inspectors are made of.</summary>
    internal static class Rows
    {
        public static readonly Emotion[] AllEmotions = (Emotion[])Enum.GetValues(typeof(Emotion));

        public static readonly AiOption[] AllOptions = (AiOption[])Enum.GetValues(typeof(AiOption));

        public static readonly Channel[] AllChannels = (Channel[])Enum.GetValues(typeof(Channel));

        public static string Number(float value) => value.ToString("0.00", CultureInfo.InvariantCulture);

        public static void Heading(string text)
        {
            EditorGUILayout.Space();
            EditorGUILayout.LabelField(text, EditorStyles.boldLabel);
        }

        /// <summary>Reserves a row, and splits it in half: the options' names are too long for Unity's own column.</summary>
        public static (Rect Label, Rect Field) Next()
        {
            Rect row = EditorGUILayout.GetControlRect();
            float half = row.width / 2;
            return (new Rect(row.x, row.y, half, row.height), new Rect(row.x + half, row.y, half, row.height));
        }

        public static void Bar(string name, float share, string text)
        {
            (Rect label, Rect field) = Next();
            EditorGUI.LabelField(label, name);
            EditorGUI.ProgressBar(field, share, text);
        }

        /// <summary>A bar for a value from -1 to 1, which is half full at 0.</summary>
        public static void SignedBar(string name, float value, string note = "") => Bar(name, (value + 1) / 2, Number(value) + note);
    }
}
