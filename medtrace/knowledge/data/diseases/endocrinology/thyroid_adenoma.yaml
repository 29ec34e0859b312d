# Model-written; not reviewed by a clinician.
name: Follicular thyroid adenoma
synonyms: [Follicular adenoma, Thyroid adenoma]
icd10cm: D34
urgency: routine
department: endocrinology
summary: >-
  An adult notices a painless, slowly growing lump in the front of the neck. There is a single smooth, mobile thyroid
  nodule that rises on swallowing, with no enlarged nodes or hoarseness. TSH is normal and the nodule is usually cold on
  scan. Histology shows uniform follicles within an intact fibrous capsule, with no capsular or vascular invasion.
per_100k: 40
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.8
course: [months, years]
findings:
  thyroid_nodule: 0.97
  neck_mass: 0.58
  moves_with_swallowing: 0.42
  cold_nodule: 0.35
  follicular_neoplasm: 0.62
  dysphagia: 0.08
  capsular_invasion: 0.01
  cervical_lymphadenopathy: 0.01
  hoarseness: 0.02
  orphan_annie_nuclei: 0.01
  low_tsh: 0.05
  weight_loss: 0.02
settled_by: [Thyroid ultrasound with fine-needle aspiration, TSH]
treatments: [observation, surgery]
