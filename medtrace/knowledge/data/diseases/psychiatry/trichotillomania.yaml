# Model-written; not reviewed by a clinician.
name: Trichotillomania
synonyms: [Hair-pulling disorder, Compulsive hair pulling]
icd10cm: F63.3
urgency: routine
department: psychiatry
summary: >-
  An adolescent girl or young woman under stress has irregular, oddly shaped patches of hair loss on the scalp, eyebrows
  or eyelashes. The patches contain broken hairs of different lengths, and the underlying skin is normal, free of scale,
  inflammation and scarring. She feels tension before pulling and relief afterward, has tried to stop, and may hide the
  habit or swallow the hair.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.5, teen: 1, young: 0.5, middle: 0.12, old: 0.02}
female_share: 0.82
course: [months, years]
findings:
  hair_pulling: 0.85
  patchy_hair_loss: 0.8
  hair_loss: 0.95
  broken_hairs: 0.6
  emotional_stress: 0.5
  anxiety: 0.42
  lateral_eyebrow_loss: 0.15
  skin_picking: 0.15
  depressed_mood: 0.15
  skin_scaling: 0.02
  exclamation_mark_hairs: 0.02
  koh_hyphae: 0.01
settled_by: [Clinical interview and trichoscopy]
treatments: [psychotherapy]
