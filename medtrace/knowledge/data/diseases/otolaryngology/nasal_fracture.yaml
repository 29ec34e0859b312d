# Model-written; not reviewed by a clinician.
name: Nasal fracture
synonyms: [Nasal bone fracture, Broken nose]
icd10cm: S02.2XXA
urgency: urgent
department: otolaryngology
is_a: facial_fracture
summary: >-
  After a punch, a sports collision or a fall on the face, the patient has a painful swollen nose, a nosebleed and
  blocked nasal breathing. The bridge is tender and deviated, with crepitus and bruising under the eyes. The septum may
  hold a boggy hematoma. Eye movements and the bite are normal.
per_100k: 55
age: {newborn: 0, infant: 0.03, child: 0.3, teen: 1, young: 0.9, middle: 0.35, old: 0.4}
female_share: 0.3
course: [hours, days]
findings:
  nasal_injury_signs: 0.85
  trauma: 0.98
  direct_blow: 0.6
  sports_activity: 0.3
  fall: 0.25
  epistaxis: 0.75
  facial_pain: 0.6
  facial_swelling: 0.55
  nasal_obstruction: 0.55
  bruising: 0.55
  deformity_anywhere: 0.55
  crepitus_anywhere: 0.3
  point_tenderness: 0.5
  fracture_seen: 0.5
  csf_leak: 0.01
  diplopia: 0.01
settled_by: [Clinical diagnosis]
treatments: [supportive, surgery]
