# Model-written; not reviewed by a clinician.
name: Brachial neuritis
synonyms: [Parsonage-Turner syndrome, Neuralgic amyotrophy, Idiopathic brachial plexopathy, Acute brachial plexitis]
icd10cm: G54.5
urgency: routine
department: neurology
summary: >-
  Days after a viral illness, vaccination or operation, an adult has abrupt, severe, constant pain in one shoulder and
  upper arm that prevents sleep. As the pain fades over one to three weeks, patchy weakness and wasting of the shoulder
  girdle appear, with winging of the scapula and slight numbness. Passive shoulder and neck movements are free. EMG
  shows denervation.
per_100k: 2.5
age: {newborn: 0, infant: 0, child: 0.04, teen: 0.2, young: 0.9, middle: 1, old: 0.45}
female_share: 0.32
course: [days, weeks]
findings:
  shoulder_pain: 0.92
  arm_weakness: 0.88
  sudden_onset: 0.6
  muscle_atrophy: 0.48
  winged_scapula: 0.42
  night_pain: 0.38
  arm_pain: 0.42
  numbness: 0.38
  recent_viral_illness: 0.3
  recent_vaccination: 0.13
  recent_surgery: 0.12
  denervation_emg: 0.35
  rotator_cuff_weakness: 0.3
  hyporeflexia: 0.2
  trauma: 0.03
  neck_pain: 0.22
settled_by: [EMG, MRI of the brachial plexus]
treatments: [medication, physiotherapy]
