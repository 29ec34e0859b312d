# Model-written; not reviewed by a clinician.
name: Factitious disorder
synonyms: [Munchausen syndrome, Factitious disorder imposed on self]
icd10cm: F68.10
urgency: routine
by_exclusion: true
department: psychiatry
summary: >-
  An adult, often a health care worker, has many admissions at different hospitals for dramatic, unexplained illness
  such as hypoglycemia, fever, bleeding or wounds that will not heal. The history is inconsistent, medical vocabulary is
  fluent and invasive procedures are welcomed. There are multiple surgical scars. Syringes or tampered samples are
  found, and the patient leaves angrily when confronted. The only gain is the sick role.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.2, young: 1, middle: 0.6, old: 0.08}
female_share: 0.68
course: [weeks, months, years]
findings:
  self_induced_illness: 0.65
  healthcare_worker: 0.5
  repeated_negative_workups: 0.55
  inconsistent_examination: 0.3
  inconsistent_history: 0.25
  recent_hospital_stay: 0.35
  abdominal_surgery: 0.22
  abdominal_pain: 0.3
  hypoglycaemia: 0.22
  low_c_peptide: 0.15
  fever: 0.15
  recurrent_abscesses: 0.1
  childhood_adversity: 0.18
  known_depression: 0.2
  external_incentive: 0.02
settled_by: [Review of outside records and direct observation, Targeted tests such as C-peptide or drug screen]
treatments: [psychotherapy]
