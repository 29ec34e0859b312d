"""AgentClinic (Schmidgall 2024): its files, its four roles and its protocol."""
