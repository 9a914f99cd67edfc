#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Thymos.Unity
{
    /// <summary>Turns the cues of the fighter, agent or Plutchik character on this object into UnityEvents and Animator parameters.</summary>
    [AddComponentMenu("Thymos/Thymos Cues")]
    public sealed class ThymosCues : MonoBehaviour
    {
        [SerializeField, Tooltip("If empty, the Animator on this object.")]
        private Animator? animator;

        [SerializeField]
        private List<CueResponse> responses = new();

        [SerializeField, Tooltip("A float parameter that follows the character's pleasure. May be empty.")]
        private string pleasureParameter = "";

        [SerializeField, Tooltip("A float parameter that follows the character's arousal. May be empty.")]
        private string arousalParameter = "";

        [SerializeField, Tooltip("A float parameter that follows the character's dominance. May be empty.")]
        private string dominanceParameter = "";

        [SerializeField, Tooltip("Given the name of every cue that starts, for a table of barks or faces.")]
        private UnityEvent<string> cueStarted = new();

        private readonly Dictionary<string, AnimatorControllerParameter?> parameters = new();
        private CueSource? source;

        /// <summary>What each cue does. A cue may have several responses.</summary>
        public IList<CueResponse> Responses => responses;

        /// <summary>Invoked with the name of every cue that starts, whether or not it has a response.</summary>
        public UnityEvent<string> CueStarted => cueStarted;

        private void OnEnable()
        {
            parameters.Clear();
            animator = animator != null ? animator : GetComponent<Animator>();
            source = FindSource();
            if (source == null)
            {
                Debug.LogError($"Thymos: the cues of \"{name}\" need a Thymos Fighter, Thymos Agent or Thymos Plutchik Character on the same object.", this);
                return;
            }
            source.CueChanged += Respond;
            RespondToPlayingCues(started: true);
        }

        private void Start()
        {
            for (int i = 0; i < responses.Count && source != null; i++)
            {
                source.CheckCue(responses[i].Cue);
            }
        }

        private void Update()
        {
            if (source != null && pleasureParameter.Length + arousalParameter.Length + dominanceParameter.Length > 0)
            {
                Pad pad = source.Pad;
                SetParameter(pleasureParameter, pad.Pleasure);
                SetParameter(arousalParameter, pad.Arousal);
                SetParameter(dominanceParameter, pad.Dominance);
            }
        }

        private void OnDisable()
        {
            if (source is not null)
            {
                source.CueChanged -= Respond;
                RespondToPlayingCues(started: false);
            }
        }

        // On an object that is both a fighter and a member of a world, the cues are the member's.
        private CueSource? FindSource() => Array.Find(GetComponents<CueSource>(), each => each is not ThymosFighter) ?? GetComponent<CueSource>();

        private void RespondToPlayingCues(bool started)
        {
            for (int i = 0; i < responses.Count; i++)
            {
                if (source!.IsPlaying(responses[i].Cue))
                {
                    Respond(responses[i], started);
                }
            }
        }

        private void Respond(string cue, bool started)
        {
            // A listener may stop the cue before the later responses have started.
            for (int i = 0; i < responses.Count && source!.IsPlaying(cue) == started; i++)
            {
                if (responses[i].Cue == cue)
                {
                    Respond(responses[i], started);
                }
            }
            if (started && source!.IsPlaying(cue))
            {
                Listeners.Notify(cueStarted, cue, this);
            }
        }

        private void Respond(CueResponse response, bool started)
        {
            SetParameter(response.AnimatorParameter, started ? 1 : 0);
            Listeners.Notify(started ? response.Started : response.Stopped, this);
        }

        private void SetParameter(string parameterName, float value)
        {
            if (string.IsNullOrEmpty(parameterName) || Find(parameterName) is not AnimatorControllerParameter parameter)
            {
                return;
            }
            switch (parameter.type)
            {
                case AnimatorControllerParameterType.Float:
                    animator!.SetFloat(parameterName, value);
                    break;
                case AnimatorControllerParameterType.Int:
                    animator!.SetInteger(parameterName, (int)value);
                    break;
                case AnimatorControllerParameterType.Bool:
                    animator!.SetBool(parameterName, value > 0);
                    break;
                case AnimatorControllerParameterType.Trigger when value > 0:
                    animator!.SetTrigger(parameterName);
                    break;
                default:
                    animator!.ResetTrigger(parameterName);
                    break;
            }
        }

        private AnimatorControllerParameter? Find(string parameterName)
        {
            // An Animator that is inactive, or not yet awake, lists no parameters.
            if (animator != null && !animator.isInitialized)
            {
                return null;
            }
            if (!parameters.TryGetValue(parameterName, out AnimatorControllerParameter? parameter))
            {
                parameter = parameters[parameterName] = Search(parameterName);
            }
            return animator != null ? parameter : null;
        }

        private AnimatorControllerParameter? Search(string parameterName)
        {
            AnimatorControllerParameter? found = animator != null ? Array.Find(animator.parameters, each => each.name == parameterName) : null;
            if (found == null)
            {
                Debug.LogError($"Thymos: \"{name}\" has no Animator with a parameter \"{parameterName}\".", this);
            }
            return found;
        }
    }
}
