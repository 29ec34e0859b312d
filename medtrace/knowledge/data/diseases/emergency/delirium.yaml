# Model-written; not reviewed by a clinician.
name: Delirium
synonyms: [Acute confusional state, Postoperative delirium, Hospital delirium, ICU delirium, Hypoactive delirium,
  Hyperactive delirium]
icd10cm: F05
urgency: emergency
department: emergency
implies: confusion
summary: >-
  An older patient, often with dementia, becomes acutely confused over hours to days after surgery, hospital admission,
  an infection or a new sedating or anticholinergic drug. Attention and alertness fluctuate, with lucid spells by day
  and agitation at night. The patient is disoriented, rambles, sees things and pulls at lines, or is quiet and drowsy.
  There are no focal neurologic deficits, and brain imaging shows nothing acute.
per_100k: 400
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.01, young: 0.03, middle: 0.15, old: 1}
female_share: 0.5
course: [hours, days]
findings:
  confusion: 0.96
  fluctuating_cognition: 0.62
  agitation: 0.58
  inattention: 0.45
  visual_hallucinations: 0.35
  reduced_consciousness: 0.35
  disorganised_speech: 0.25
  aggression: 0.25
  persecutory_delusions: 0.18
  insomnia: 0.25
  memory_loss: 0.3
  sudden_onset: 0.35
  recent_surgery: 0.35
  in_hospital_onset: 0.35
  dementia: 0.3
  fever: 0.25
  pyuria: 0.2
  anticholinergic_drug: 0.15
  opioid: 0.2
  polypharmacy: 0.15
  care_home_resident: 0.18
  personality_change: 0.25
  focal_weakness: 0.02
settled_by: [Confusion Assessment Method, "Medication review, urinalysis, metabolic panel and infection screen"]
treatments: [supportive, medication]
