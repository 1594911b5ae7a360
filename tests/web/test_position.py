"""/api/position, which reads what is pasted into Your own deal."""


def test_half_a_character_is_a_bad_request(client):
    body = rb'{"game": "klondike", "text": "7H \ud800"}'
    answer = client.post(
        "/api/position", content=body, headers={"content-type": "application/json"}
    )
    assert answer.status_code == 400
    assert "half of a character" in answer.json()["message"]
