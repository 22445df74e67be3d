-- Whatever can be shot has a function `shatter`.

fields = {
    seconds = {default = 0.8, min = 0.1, max = 10, unit = "s", help = "How long it flies."},
}

function start(self)
    wait(self.seconds)
    self:destroy()
end

function touch(self, other)
    if self.exists and other.exists and other.shatter and not self:has_tag("danger") then
        other:shatter()
        self:destroy()
    end
end
