# Model-written; not reviewed by a clinician.
name: Guttate psoriasis
synonyms: [Eruptive psoriasis, Psoriasis guttata]
icd10cm: L40.4
urgency: routine
department: dermatology
is_a: psoriasis
summary: >-
  A child or young adult abruptly develops dozens of small, drop-like, salmon-pink papules and plaques with fine silvery
  scale over the trunk and proximal limbs, two or three weeks after a streptococcal sore throat. Itch is mild and the
  palms and soles are spared. A relative may have psoriasis. The antistreptolysin O titer is raised.
per_100k: 15
age: {newborn: 0, infant: 0.01, child: 0.7, teen: 1, young: 0.7, middle: 0.15, old: 0.04}
female_share: 0.52
course: [days, weeks]
findings:
  rash: 0.98
  drop_like_lesions: 0.8
  papules: 0.8
  skin_scaling: 0.88
  silvery_scale: 0.45
  truncal_rash: 0.85
  recent_sore_throat: 0.65
  streptococcal_antibodies: 0.55
  itching: 0.5
  skin_plaques: 0.45
  generalised_rash: 0.35
  group_a_strep: 0.25
  psoriasiform_histology: 0.6
  herald_patch: 0.01
  palm_sole_rash: 0.03
settled_by: [Clinical diagnosis, Throat culture or antistreptolysin O titre]
treatments: [medication]
