# Model-written; not reviewed by a clinician.
name: Fibromyalgia
synonyms: [Fibromyalgia syndrome, Fibrositis]
icd10cm: M79.7
urgency: routine
by_exclusion: true
department: rheumatology
summary: >-
  A woman of 25 to 55 has more than three months of widespread aching and stiffness on both sides of the body, with
  fatigue, unrefreshing sleep and poor concentration. Headache, irritable bowel, anxiety and depression are common. Many
  soft tissue points over the neck, shoulders, back and hips are tender, but joints and strength are normal, as are
  inflammatory markers, creatine kinase and thyroid tests.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 0.8, middle: 1, old: 0.35}
female_share: 0.86
course: [months, years]
findings:
  widespread_pain: 0.85
  tender_points: 0.75
  myalgia: 0.85
  fatigue: 0.88
  insomnia: 0.65
  poor_concentration: 0.52
  morning_stiffness: 0.42
  headache: 0.42
  neck_pain: 0.42
  back_pain: 0.48
  shoulder_pain: 0.35
  joint_pain: 0.4
  depressed_mood: 0.35
  anxiety: 0.32
  paraesthesia: 0.25
  dx.irritable_bowel_syndrome: 0.22
  joint_swelling: 0.02
  raised_esr: 0.03
  raised_ck: 0.01
  fever: 0.01
  proximal_weakness: 0.02
  allodynia: 0.45
  memory_loss: 0.4
  unrefreshing_sleep: 0.85
settled_by: [Clinical criteria, "ESR, creatine kinase and TSH to exclude other causes"]
treatments: [lifestyle, medication, physiotherapy, psychotherapy]
