public class Game : MonoBehaviour {
    void OnGUI() {
        var place = new Rect(20, 20, 100, 40);
        if (GUI.Button(place, "Click me"))
            Debug.Log("Clicked");
    }
}
