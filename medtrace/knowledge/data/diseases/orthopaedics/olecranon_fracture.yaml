# Model-written; not reviewed by a clinician.
name: Olecranon fracture
synonyms: [Fracture of the olecranon]
icd10cm: S52.023A
urgency: urgent
department: orthopaedics
summary: >-
  After a fall directly onto the point of the elbow there is posterior elbow pain, swelling and bruising. The olecranon
  is tender with a palpable gap, and the patient cannot extend the elbow against gravity. A lateral radiograph shows a
  displaced transverse fracture of the proximal ulna.
per_100k: 12
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.3, young: 0.4, middle: 0.6, old: 1}
female_share: 0.55
course: [hours, days]
findings:
  elbow_pain: 0.98
  trauma: 0.97
  fall: 0.8
  direct_blow: 0.5
  olecranon_swelling: 0.6
  joint_swelling: 0.8
  bruising: 0.55
  point_tenderness: 0.8
  palpable_tendon_gap: 0.3
  reduced_range_of_motion: 0.85
  fracture_seen: 0.97
  fat_pad_sign: 0.4
  ulnar_numbness: 0.06
  osteoporosis: 0.15
  fever: 0.01
settled_by: [Elbow radiographs]
treatments: [surgery, physiotherapy]
