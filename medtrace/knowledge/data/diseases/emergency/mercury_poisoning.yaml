# Model-written; not reviewed by a clinician.
name: Mercury poisoning
synonyms: [Mercury toxicity, Mercurialism, Minamata disease, Mercury intoxication]
icd10cm: T56.1X1A
urgency: urgent
department: emergency
summary: >-
  A gold miner, factory worker or heavy consumer of predatory fish develops intention tremor, irritability, shyness,
  anxiety, insomnia and memory loss, with inflamed gums, excess salivation and a metallic taste. Organic mercury causes
  perioral and limb paresthesias, ataxia, constricted visual fields and hearing loss. Children have pink, painful,
  peeling hands and feet with sweating and hypertension. Proteinuria and raised mercury levels are found.
per_100k: 0.15
age: {newborn: 0.02, infant: 0.2, child: 0.5, teen: 0.5, young: 1, middle: 1, old: 0.4}
female_share: 0.4
course: [weeks, months]
findings:
  mercury_exposure: 0.6
  dark_fish_meal: 0.2
  tremor: 0.7
  intention_tremor: 0.35
  irritability: 0.5
  anxiety: 0.35
  insomnia: 0.35
  memory_loss: 0.35
  personality_change: 0.3
  swollen_gums: 0.3
  hypersalivation: 0.25
  metallic_taste: 0.2
  paraesthesia: 0.4
  ataxia: 0.3
  peripheral_vision_loss: 0.12
  acrodynia: 0.15
  sweating: 0.25
  proteinuria: 0.3
  raised_blood_pressure: 0.3
  desquamation: 0.18
settled_by: [Blood and 24-hour urine mercury]
treatments: [medication, lifestyle]
