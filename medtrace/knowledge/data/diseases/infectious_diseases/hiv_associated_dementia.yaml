# Model-written; not reviewed by a clinician.
name: HIV-associated dementia
synonyms: [AIDS dementia, AIDS dementia complex, HIV encephalopathy, HIV-associated neurocognitive disorder,
  HIV dementia]
icd10cm: B20
urgency: urgent
department: infectious_diseases
is_a: dementia_syndrome
summary: >-
  A person with long-standing, untreated HIV and a CD4 count under 200 has months of forgetfulness, poor concentration,
  slowed thinking, apathy and social withdrawal, with clumsy hands and an unsteady gait. Reflexes are brisk and rapid
  movements slow. MRI shows diffuse atrophy and symmetric periventricular white matter change without enhancement or
  mass effect. Histology shows microglial nodules with multinucleated giant cells.
per_100k: 0.8
age: {newborn: 0, infant: 0.02, child: 0.03, teen: 0.05, young: 0.8, middle: 1, old: 0.2}
female_share: 0.3
course: [months]
findings:
  hiv_infection: 0.95
  low_cd4_count: 0.65
  cognitive_decline: 0.97
  memory_loss: 0.8
  poor_concentration: 0.45
  avolition: 0.4
  psychomotor_retardation: 0.35
  ataxia: 0.35
  personality_change: 0.3
  depressed_mood: 0.25
  cerebral_atrophy: 0.5
  white_matter_lesions: 0.4
  missed_medication: 0.35
  hyperreflexia: 0.25
  weight_loss: 0.3
  ring_enhancing_lesion: 0.005
  hemiparesis: 0.02
settled_by: [Brain MRI, CD4 count and viral load, CSF examination]
treatments: [medication, supportive]
