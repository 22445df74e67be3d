-- A checkpoint: a player who passes it lights it, and comes back here after dying.

function touch(self, other)
    if not other.is_player or self.clip == "lit" then
        return
    end
    for _, lantern in ipairs(game.find_prefab(self.prefab)) do
        lantern:play(lantern == self and "lit" or "dark")
    end
    other:set_respawn(self.x, self.y)
    sound.play("lantern.wav")
end
