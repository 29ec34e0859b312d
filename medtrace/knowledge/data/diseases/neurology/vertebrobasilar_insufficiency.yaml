# Model-written; not reviewed by a clinician.
name: Vertebrobasilar insufficiency
synonyms: [Vertebral artery stenosis, Basilar artery stenosis]
icd10cm: G45.0
urgency: urgent
department: neurology
is_a: transient_ischaemic_attack
summary: >-
  An older patient with vascular disease has spells, minutes long, of vertigo with double vision, slurred speech or
  unsteadiness.
per_100k: 8
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.42
course: [days, weeks, months]
findings:
  vertigo: 0.78
  transient_deficit: 0.75
  diplopia: 0.4
  dysarthria: 0.4
  ataxia: 0.45
  drop_attacks: 0.15
  hypertension: 0.72
  stenosis_anywhere: 0.6
  hearing_loss: 0.05
settled_by: [CT or MR angiography]
treatments: [medication]
