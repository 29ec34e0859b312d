# Model-written; not reviewed by a clinician.
name: Failed joint replacement
synonyms: [Aseptic loosening, Prosthetic loosening, Painful total knee arthroplasty, Painful total hip arthroplasty,
  Failed total knee arthroplasty, Failed total hip arthroplasty]
icd10cm: T84.039A
urgency: routine
department: orthopaedics
implies: prosthetic_joint
summary: >-
  Years after a hip or knee replacement, the joint hurts on starting to walk. Films show lucency around the implant, and
  inflammatory markers are normal.
per_100k: 15
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.57
course: [weeks, months]
findings:
  prosthetic_joint: 0.98
  joint_pain: 0.92
  worse_with_activity: 0.72
  limp: 0.55
  joint_instability: 0.28
  raised_crp: 0.06
  fever: 0.01
  hot_joint: 0.02
settled_by: [Radiographs, CRP and joint aspiration]
treatments: [surgery]
