# Model-written; not reviewed by a clinician.
name: Persistent depressive disorder
synonyms: [Dysthymia, Dysthymic disorder, Chronic depression]
icd10cm: F34.1
urgency: routine
department: psychiatry
summary: >-
  An adult has felt down on most days for at least two years, often for as long as they can remember, never well for
  more than two months. There is low energy, low self-esteem, pessimism, poor concentration, and disturbed sleep or
  appetite. The patient keeps working and manages daily tasks but takes little joy in them. Symptoms are mild and steady
  rather than episodic.
per_100k: 250
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.4, young: 1, middle: 1, old: 0.5}
female_share: 0.62
course: [years]
findings:
  depressed_mood: 0.96
  fatigue: 0.7
  low_self_esteem: 0.5
  hopelessness: 0.4
  poor_concentration: 0.5
  insomnia: 0.45
  hypersomnia: 0.2
  appetite_loss: 0.3
  increased_appetite: 0.15
  anhedonia: 0.3
  lifelong_pattern: 0.3
  guilt: 0.15
  irritability: 0.15
  social_withdrawal: 0.2
  suicidal_ideation: 0.05
  hypomanic_periods: 0.01
  hallucinations: 0.01
settled_by: [Clinical interview, TSH]
treatments: [psychotherapy, medication]
