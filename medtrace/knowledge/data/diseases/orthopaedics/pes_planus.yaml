# Model-written; not reviewed by a clinician.
name: Flat foot
synonyms: [Pes planus, Pes planovalgus, Flatfoot, Posterior tibial tendon dysfunction, Posterior tibial tendinopathy]
icd10cm: M21.40
urgency: routine
department: orthopaedics
summary: >-
  The arch falls and the heel turns out on standing, and the inner foot or ankle aches after walking.
per_100k: 100
age: {newborn: 0.1, infant: 0.8, child: 1, teen: 0.35, young: 0.2, middle: 0.1, old: 0.06}
female_share: 0.5
course: [months, years]
findings:
  foot_pain: 0.7
  ankle_pain: 0.4
  worse_with_activity: 0.55
  deformity_anywhere: 0.45
  obesity: 0.3
  trauma: 0.04
  fever: 0.01
settled_by: [Examination standing, Weight-bearing radiographs]
treatments: [supportive, physiotherapy, surgery]
