"""Questions that many games answer: is the engine believable, and is this team better?"""
