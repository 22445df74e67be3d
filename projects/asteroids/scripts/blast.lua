function clip_ended(self)
    self:destroy()
end
