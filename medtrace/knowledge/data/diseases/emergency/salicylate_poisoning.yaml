# Model-written; not reviewed by a clinician.
name: Salicylate poisoning
synonyms: [Aspirin overdose, Aspirin poisoning, Aspirin toxicity, Salicylate toxicity, Salicylate overdose, Salicylism,
  Salicylate intoxication]
icd10cm: T39.011A
urgency: emergency
department: emergency
summary: >-
  A young person after an overdose, or an older adult taking extra aspirin for arthritis, has ringing in the ears,
  nausea, vomiting, dizziness and deep rapid breathing, followed by fever, sweating, agitation and confusion. Blood gas
  shows early respiratory alkalosis, then a mixed picture with high anion gap metabolic acidosis, low carbon dioxide and
  a nearly normal pH. The serum salicylate level is raised.
per_100k: 4
age: {newborn: 0.01, infant: 0.05, child: 0.3, teen: 1, young: 0.7, middle: 0.4, old: 0.5}
female_share: 0.6
course: [hours, days]
findings:
  aspirin: 0.7
  overdose: 0.7
  suicide_attempt: 0.4
  tinnitus: 0.65
  nausea: 0.65
  vomiting: 0.65
  tachypnoea: 0.85
  hyperventilation: 0.45
  fever: 0.4
  sweating: 0.35
  confusion: 0.5
  agitation: 0.3
  tachycardia: 0.6
  abdominal_pain: 0.3
  dizziness: 0.25
  hypocapnia: 0.8
  respiratory_alkalosis: 0.5
  metabolic_acidosis: 0.7
  raised_anion_gap: 0.65
  raised_salicylate_level: 0.6
  hypokalaemia: 0.2
  hearing_loss: 0.1
  miosis: 0.01
settled_by: [Serum salicylate level, Blood gas and anion gap]
treatments: [medication, supportive]
