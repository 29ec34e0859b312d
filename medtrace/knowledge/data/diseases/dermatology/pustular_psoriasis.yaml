# Model-written; not reviewed by a clinician.
name: Generalised pustular psoriasis
synonyms: [Generalized pustular psoriasis, Pustular psoriasis, Von Zumbusch psoriasis]
icd10cm: L40.1
urgency: emergency
department: dermatology
is_a: psoriasis
summary: >-
  An adult with psoriasis, often after stopping systemic steroids or during pregnancy or infection, becomes acutely ill
  with fever, chills and widespread painful red skin studded with small sterile pustules that merge into lakes of pus
  and then peel. There is neutrophilic leukocytosis, raised C-reactive protein, and low calcium and albumin. Biopsy
  shows subcorneal spongiform pustules.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.58
course: [days, weeks]
findings:
  pustules: 0.98
  generalised_rash: 0.8
  erythroderma: 0.5
  fever: 0.75
  dx.psoriasis: 0.6
  steroid_withdrawal: 0.25
  painful_skin_lesion: 0.55
  malaise: 0.6
  skin_scaling: 0.55
  desquamation: 0.35
  leucocytosis: 0.75
  raised_crp: 0.85
  hypocalcaemia: 0.25
  psoriasiform_histology: 0.75
  joint_pain: 0.3
settled_by: [Skin biopsy, Pustule culture]
treatments: [medication, immunotherapy]
