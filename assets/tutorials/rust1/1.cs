var total = 0;
foreach (var number in Enumerable.Range(1, 5))
    total += number;
Debug.Log($"Total: {total}");
