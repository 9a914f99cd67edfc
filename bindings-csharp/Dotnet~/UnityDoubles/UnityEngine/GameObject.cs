using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityDoubles;

#nullable disable

namespace UnityEngine
{
    /// <summary>Test double. Parents and children share their lifetime and nothing else.</summary>
    public sealed partial class GameObject : Object
    {
        public GameObject(string name)
        {
            this.name = name;
            transform = AddComponent<Transform>();
        }

        public Transform transform { get; }

        public bool activeSelf { get; private set; } = true;

        public bool activeInHierarchy => activeSelf && !IsDestroyed;

        internal List<Component> Components { get; } = new();

        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type componentType)
        {
            Type required = componentType.GetCustomAttribute<RequireComponent>()?.m_Type0;
            if (required != null && !Components.Any(required.IsInstanceOfType))
            {
                AddComponent(required);
            }
            var component = (Component)Activator.CreateInstance(componentType);
            component.gameObject = this;
            Components.Add(component);
            if (!Application.isPlaying)
            {
                (component as MonoBehaviour)?.Script.Send("Reset");
            }
            (component as MonoBehaviour)?.Script.Refresh();
            return component;
        }

        public T GetComponent<T>() => Components.Where(component => component != null).OfType<T>().FirstOrDefault();

        public void SetActive(bool value)
        {
            activeSelf = value;
            foreach (MonoBehaviour behaviour in Components.OfType<MonoBehaviour>().ToArray())
            {
                behaviour.Script.Refresh();
            }
        }
    }

    public partial class Component : Object
    {
        public GameObject gameObject { get; internal set; }

        public Transform transform => gameObject.transform;

        public T GetComponent<T>() => gameObject.GetComponent<T>();

        public T[] GetComponents<T>() => gameObject.Components.Where(component => component != null).OfType<T>().ToArray();
    }

    public partial class Transform : Component
    {
        public Transform parent { get; private set; }

        public void SetParent(Transform parent, bool worldPositionStays) => this.parent = parent;
    }

    public class Behaviour : Component
    {
        private bool isEnabled = true;

        public bool enabled
        {
            get => isEnabled;
            set
            {
                isEnabled = value;
                (this as MonoBehaviour)?.Script.Refresh();
            }
        }

        public bool isActiveAndEnabled => enabled && gameObject.activeInHierarchy;
    }

    public partial class MonoBehaviour : Behaviour
    {
        public MonoBehaviour()
        {
            Script = new Script(this);
        }

        internal Script Script { get; }
    }
}
