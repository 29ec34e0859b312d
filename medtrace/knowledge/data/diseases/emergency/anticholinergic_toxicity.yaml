# Model-written; not reviewed by a clinician.
name: Anticholinergic toxicity
synonyms: [Anticholinergic toxidrome, Anticholinergic syndrome, Anticholinergic poisoning, Antimuscarinic toxicity,
  Diphenhydramine overdose, Antihistamine overdose, Atropine poisoning, Jimson weed poisoning, Anticholinergic delirium]
icd10cm: T44.3X1A
urgency: emergency
department: emergency
summary: >-
  A teenager who took diphenhydramine or jimson weed, or an older adult on several antimuscarinic drugs, is agitated and
  delirious, mumbling and picking at unseen objects, with blurred vision. There is fever and tachycardia; the skin is
  hot, flushed and dry, the mouth parched and the pupils widely dilated. Bowel sounds are reduced and the bladder is
  distended. Reflexes and tone are normal.
per_100k: 6
age: {newborn: 0, infant: 0.1, child: 0.5, teen: 1, young: 0.6, middle: 0.4, old: 0.9}
female_share: 0.55
course: [hours, days]
findings:
  anticholinergic_drug: 0.7
  sedating_antihistamine: 0.4
  overdose: 0.45
  confusion: 0.85
  agitation: 0.55
  visual_hallucinations: 0.35
  mydriasis: 0.85
  blurred_vision: 0.35
  dry_flushed_skin: 0.5
  flushing: 0.55
  dry_skin: 0.45
  dry_mouth: 0.55
  dehydration: 0.35
  fever: 0.55
  tachycardia: 0.88
  urinary_retention: 0.5
  distended_bladder: 0.3
  reduced_bowel_sounds: 0.5
  constipation: 0.2
  seizure: 0.07
  sweating: 0.01
  clonus: 0.02
  miosis: 0.01
settled_by: [Clinical diagnosis, ECG]
treatments: [medication, supportive]
