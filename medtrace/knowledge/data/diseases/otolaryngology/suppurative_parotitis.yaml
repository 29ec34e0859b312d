# Model-written; not reviewed by a clinician.
name: Acute suppurative parotitis
synonyms: [Suppurative parotitis, Acute bacterial parotitis, Acute bacterial sialadenitis, Acute sialadenitis,
  Suppurative sialadenitis, Postoperative parotitis]
icd10cm: K11.21
urgency: urgent
department: otolaryngology
summary: >-
  An elderly, dehydrated patient with poor oral hygiene, often after surgery or on anticholinergic drugs, develops fever
  and a rapidly painful, firm, red swelling in front of one ear extending to the angle of the jaw. Chewing and opening
  the mouth hurt. Massaging the gland expresses pus from the duct. There is leukocytosis, and culture usually grows
  Staphylococcus aureus.
per_100k: 4
age: {newborn: 0.15, infant: 0.03, child: 0.05, teen: 0.03, young: 0.08, middle: 0.3, old: 1}
female_share: 0.5
course: [days]
findings:
  parotid_swelling: 0.96
  duct_pus: 0.72
  fever: 0.8
  jaw_pain: 0.6
  facial_swelling: 0.55
  skin_erythema: 0.58
  local_warmth: 0.45
  trismus: 0.35
  dry_mouth: 0.48
  dehydration: 0.55
  recent_surgery: 0.35
  poor_dentition: 0.38
  anticholinergic_drug: 0.2
  care_home_resident: 0.22
  diabetes: 0.25
  leucocytosis: 0.85
  staph_aureus: 0.6
  ear_pain: 0.25
  dysphagia: 0.22
  facial_weakness: 0.02
  mumps_test: 0.005
settled_by: [Clinical diagnosis with culture of duct pus, Ultrasound or CT]
treatments: [antibiotics, supportive]
